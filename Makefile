# Every task. `make help` lists them; each file in mk/ holds one group.
VERSION := 2.0.0
BUILD := build
# Debian's modules are for the system's Python, whichever comes first on the path.
export PYTHON := $(firstword $(wildcard /usr/bin/python3) python3)
MAKEFLAGS += --no-builtin-rules
# Installs the Debian packages of some groups in tools/build/packages.txt, if any is missing.
NEED := sh tools/build/need-packages.sh

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:
.SUFFIXES:
.PHONY: all clean help

FIRST := mk/compile.mk mk/firmware.mk
include $(FIRST)
include $(filter-out $(FIRST),$(sort $(wildcard mk/*.mk)))

all: $(call efi_files,firmcade) ## Build the program for three processors, and build/esp/, the tree for a FAT32 stick

clean: ## Remove what was built
	rm -rf $(BUILD)

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1|\2/p' Makefile mk/*.mk | \
		awk -F'|' '{ printf "  make %-12s %s\n", $$1, $$2 }'
