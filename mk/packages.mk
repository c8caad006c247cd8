PREFIX ?= /usr/local
RELEASE ?= stable
TEST_NEEDS += deb dist

# Under sudo, the checkout's owner builds, so that no file in it becomes root's.
OWNER = $(shell [ "$$(id -u)" = 0 ] && stat -c %u .)
AS_OWNER = $(if $(filter-out 0,$(OWNER)),setpriv --reuid=$(OWNER) --regid=$$(stat -c %g .) \
	--clear-groups env HOME="$$(getent passwd $(OWNER) | cut -d: -f6)")

.PHONY: install uninstall deb dist test-fresh
install uninstall: export INSTALL_PREFIX = $(DESTDIR)$(PREFIX)
install: ## Install the firmcade command, its menu entry and manual; takes PREFIX= and DESTDIR=
	@$(NEED) build $(if $(DESTDIR),,image run-$(HOST_ARCH))
	@$(AS_OWNER) $(MAKE) --no-print-directory -j$$(nproc) launcher
	$(PYTHON) -B tools/build/package.py install "$$INSTALL_PREFIX"

uninstall: ## Remove what `make install` put there; scores stay
	$(PYTHON) -B tools/build/package.py uninstall "$$INSTALL_PREFIX"

deb: launcher ## Build build/firmcade_VERSION_*.deb, for this host's processor
	$(PYTHON) tools/build/package.py deb \
		$(BUILD)/firmcade_$(VERSION)_$$(dpkg --print-architecture).deb

dist: image ## Build build/firmcade-VERSION.zip, for those who only want the stick
	$(PYTHON) tools/build/package.py zip $(BUILD)/firmcade-$(VERSION).zip

test-fresh: ## As root, prove `make run` and `make test` in a new Debian; takes RELEASE=trixie
	@$(NEED) fresh
	sh tests/fresh-debian.sh $(RELEASE)
