# `make lint FILES="a.c b.py"` checks only those, and leaves out the stack. The checks run side by
# side, and the slow ones only on what has changed since they last passed.
IS_WHOLE_LINT := $(if $(FILES),,yes)
FILES ?= $(shell find src efi launcher tools tests esp .ci -type f)
LINTED := $(FILES)
C_FILES := $(filter %.c %.h,$(LINTED))
PYTHON_FILES := $(filter %.py launcher/firmcade,$(LINTED))
TYPED_FILES := $(filter tools/% launcher/% tests/run_tests.py tests/boot/vm.py tests/boot/soak.py \
	tests/boot/serial_log.py,$(PYTHON_FILES))
SHELL_FILES = $(shell grep -IlE '^\#!.*/(env )?(ba)?sh$$' $(LINTED))

# Nearly all of clang-tidy's time goes on following paths through the few largest functions. CI's
# `make lint DEPTH=deep` follows as many as clang does by default.
DEPTH ?= quick
ANALYSER_NODES_quick := 8000
ANALYSER_NODES_deep := 225000
ANALYSER_NODES = $(or $(ANALYSER_NODES_$(DEPTH)),$(error DEPTH is quick or deep))
TIDY := $(BUILD)/tidy-$(DEPTH)
TIDY_FLAGS = -Werror -Xclang -analyzer-config -Xclang max-nodes=$(ANALYSER_NODES) \
	$(or $(strip $(foreach arch,ia32 aa64,\
	$(if $(filter src/uefi/cpu/$(arch).c,$(1)),$(EFI_FLAGS_$(arch))))),\
	$(if $(filter $(BARE_METAL_SOURCES) src/uefi/cpu/%,$(1)),$(EFI_FLAGS_x64),$(HOST_FLAGS)))
linted = $(if $(IS_WHOLE_LINT),$(1),$(filter $(LINTED),$(1)))
FIRMWARE_OBJECTS = $(foreach arch,$(PROCESSORS),$(call objects,$(arch),\
	$(call linted,$(PORTABLE_SOURCES) $(BARE_METAL_SOURCES) $(CPU_SOURCES_$(arch)))))
# At -O0 no variable is optimised away. stb_sprintf has tables that it never writes.
PURE_OBJECTS = $(call objects,parser,\
	$(filter-out %/stb_sprintf.c,$(call linted,$(PURE_SOURCES) $(GENERATED_SOURCES))))

LINTS := $(addprefix lint-,layout flake8 mypy shell includes purity warnings tidy)
.PHONY: lint format no-warnings $(LINTS)
lint: ## Check layout, includes, purity, warnings and the stack; run the linters and mypy
	@$(NEED) build test lint
	@$(MAKE) --no-print-directory -k -j$$(nproc) --output-sync $(LINTS) \
		$(if $(IS_WHOLE_LINT),$(BUILD)/stack.txt)
	@echo "lint: clean"

lint-layout:
	@$(if $(C_FILES),clang-format --dry-run --Werror $(C_FILES),:)
lint-flake8:
	@$(if $(PYTHON_FILES),$(PYTHON) -m flake8 $(PYTHON_FILES),:)
lint-mypy:
	@$(if $(TYPED_FILES),$(PYTHON) -m mypy --no-error-summary $(TYPED_FILES),:)
lint-shell:
	@$(if $(SHELL_FILES),shellcheck $(SHELL_FILES),:)
lint-includes:
	@$(PYTHON) tools/build/check_includes.py $(filter src/% efi/%,$(C_FILES))
lint-purity: $$(PURE_OBJECTS)
	@$(PYTHON) tools/build/check_purity.py $^
lint-warnings: $$(FIRMWARE_OBJECTS) $$(PURE_OBJECTS)
	@! cat /dev/null $(^:.o=.warnings) | grep .
lint-tidy: $(patsubst %.c,$(TIDY)/%.passed,$(filter %.c,$(LINTED)))
	@:

$(TIDY)/%.passed: %.c .clang-tidy $(BUILD)/host/command | generated-headers
	@mkdir -p $(@D)
	@out=$$(clang-tidy --quiet $< -- $(call TIDY_FLAGS,$<) -Xclang -dependency-file \
		-Xclang $(@:.passed=.d) -Wp,-MT,$@,-MP 2>&1) || { echo "$$out" | grep -A2 error; exit 1; }
	@sed -i "s|$$PWD/||" $(@:.passed=.d) && touch $@

no-warnings: ## Fail if the compiler warned of anything that has been built
	@! find $(BUILD) -name '*.warnings' -exec cat {} + | grep .

compile_commands.json: export FLAGS = $(HOST_FLAGS)
compile_commands.json: $(BUILD)/host/command $(PURE_SOURCES) $(PLATFORM_SOURCES) | need-build
	@$(PYTHON) tools/build/compile_commands.py $(filter %.c,$(C_FILES)) > $@
all: compile_commands.json

format: ## Lay out the C files
	@$(if $(C_FILES),clang-format -i $(C_FILES),:)
