# `make lint FILES="a.c b.py"` checks only those.
FILES ?= $(shell find src efi launcher tools tests esp .ci -type f)
C_FILES = $(filter %.c %.h,$(FILES))
PYTHON_FILES = $(filter %.py launcher/firmcade,$(FILES))
TYPED_TEST_LIBRARIES := tests/run_tests.py tests/boot/vm.py tests/boot/soak.py
SHELL_FILES = $(shell grep -IlE '^\#!.*/(env )?(ba)?sh$$' $(FILES))
TIDY_FLAGS = -Werror $(or $(strip $(foreach arch,ia32 aa64,\
	$(if $(filter src/uefi/cpu/$(arch).c,$(1)),$(EFI_FLAGS_$(arch))))),\
	$(if $(filter $(BARE_METAL_SOURCES) src/uefi/cpu/%,$(1)),$(EFI_FLAGS_x64),$(HOST_FLAGS)))

.PHONY: lint format need-lint lint-each
need-lint:
	@$(NEED) build test lint

lint: need-lint generated-headers ## Check layout and includes; run the linters and mypy
	$(if $(C_FILES),@clang-format --dry-run --Werror $(C_FILES))
	$(if $(PYTHON_FILES),@$(PYTHON) -m flake8 $(PYTHON_FILES))
	$(if $(filter tools/% launcher/% $(TYPED_TEST_LIBRARIES),$(PYTHON_FILES)),@$(PYTHON) -m mypy $(filter tools/% launcher/% $(TYPED_TEST_LIBRARIES),$(PYTHON_FILES)))
	$(if $(SHELL_FILES),@shellcheck $(SHELL_FILES))
	@$(PYTHON) tools/build/check_includes.py $(filter src/% efi/%,$(C_FILES))
	@$(MAKE) --no-print-directory -k -j$$(nproc) lint-each
	@echo "lint: clean"

lint-each: $(addprefix tidy/,$(filter %.c,$(FILES)))
	@:
tidy/%:
	@out=$$(clang-tidy --quiet $* -- $(call TIDY_FLAGS,$*) 2>&1) || \
		{ echo "$$out" | grep -A2 error; exit 1; }

compile_commands.json: export FLAGS = $(HOST_FLAGS)
compile_commands.json: Makefile mk/compile.mk $(PURE_SOURCES) $(PLATFORM_SOURCES) | need-build
	@$(PYTHON) tools/build/compile_commands.py $(filter %.c,$(C_FILES)) > $@
all: compile_commands.json

format: ## Lay out the C files
	@clang-format -i $(C_FILES)
