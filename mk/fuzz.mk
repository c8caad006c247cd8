# Each tests/fuzz/fuzz_NAME.c is a libFuzzer target, with optional seeds in tests/fuzz/seeds/NAME/.
#   make fuzz FUZZ="NAME..." FUZZ_SECONDS=60    runs only those, and for that long each
# What libFuzzer learns and finds stays in build/fuzz/. `make test` runs every target on a
# fixed number of seeded cases without libFuzzer, as build/check/fuzz_NAME.
FUZZ_TARGETS := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZ ?= $(FUZZ_TARGETS)
FUZZ_SECONDS ?= 600
FUZZ_FLAGS := $(CHECK_FLAGS) -fsanitize=fuzzer-no-link
FUZZ_LIBS := -lcmocka -lstb -lm
TEST_PROGRAMS += $(FUZZ_TARGETS:%=$(BUILD)/check/fuzz_%)

$(eval $(call flavour,fuzz,$(CLANG),FUZZ_FLAGS))

$(BUILD)/fuzz/libsupport.a: $(call objects,fuzz,$(call sources_in,tests/support))
	@rm -f $@ && ar rcsT $@ $^

$(FUZZ_TARGETS:%=$(BUILD)/fuzz/fuzz_%): $(BUILD)/fuzz/%: $(BUILD)/fuzz/tests/fuzz/%.o \
		$(BUILD)/fuzz/libsupport.a $(BUILD)/fuzz/libfirmcade.a
	@echo "  LD  $@"
	@$(CLANG) $(FUZZ_FLAGS) -fsanitize=fuzzer $(filter %.o,$^) $(filter %.a,$^) $(FUZZ_LIBS) -o $@

$(FUZZ_TARGETS:%=$(BUILD)/check/fuzz_%): $(BUILD)/check/%: $(BUILD)/check/tests/fuzz/%.o \
		$(BUILD)/check/tests/fuzz/quick.o $(BUILD)/check/libsupport.a $(BUILD)/check/libfirmcade.a
	@echo "  LD  $@"
	@$(CC) $(CHECK_FLAGS) $(filter %.o,$^) $(filter %.a,$^) $(FUZZ_LIBS) -o $@

.PHONY: fuzz
fuzz: ## Fuzz each parser for ten minutes (FUZZ=NAME, FUZZ_SECONDS=N)
	@$(NEED) build test
	@$(MAKE) --no-print-directory -k -j$$(nproc) --output-sync $(FUZZ:%=fuzz/%)

fuzz/%: $(BUILD)/fuzz/fuzz_%
	@mkdir -p $(BUILD)/fuzz/corpus/$*
	@$< -max_total_time=$(FUZZ_SECONDS) -timeout=20 -artifact_prefix=$(BUILD)/fuzz/$*- \
		$(BUILD)/fuzz/corpus/$* $(wildcard tests/fuzz/seeds/$*) > $(BUILD)/fuzz/$*.log 2>&1 || \
		{ tail -n 60 $(BUILD)/fuzz/$*.log; exit 1; }
	@echo "fuzz $*: no fault. $$(tail -n 1 $(BUILD)/fuzz/$*.log)"
