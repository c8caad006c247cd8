PREFIX ?= /usr/local
RELEASE ?= stable
TEST_NEEDS += deb dist

.PHONY: install deb dist test-fresh
install: export INSTALL_PREFIX = $(DESTDIR)$(PREFIX)
install: launcher ## Install the firmcade command and its manual page; takes PREFIX= and DESTDIR=
	$(if $(DESTDIR),,@$(NEED) image run-$(HOST_ARCH))
	$(PYTHON) -B tools/build/package.py install "$$INSTALL_PREFIX"

deb: launcher ## Build build/firmcade_VERSION_*.deb, for this host's processor
	$(PYTHON) tools/build/package.py deb \
		$(BUILD)/firmcade_$(VERSION)_$$(dpkg --print-architecture).deb

dist: image ## Build build/firmcade-VERSION.zip, for those who only want the stick
	$(PYTHON) tools/build/package.py zip $(BUILD)/firmcade-$(VERSION).zip

test-fresh: ## As root, prove `make run` and `make test` in a new Debian; takes RELEASE=trixie
	@$(NEED) fresh
	sh tests/fresh-debian.sh $(RELEASE)
