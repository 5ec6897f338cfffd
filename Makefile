# For GNU make. docs/install.md explains the variables.
PREFIX ?= /usr/local
LIBDIR ?= lib
CARGO ?= cargo
LDCONFIG ?= ldconfig
BUILD ?= target

prefix = $(PREFIX)
exec_prefix = $(prefix)
bindir = $(exec_prefix)/bin
includedir = $(prefix)/include
libdir = $(if $(filter /%,$(firstword $(LIBDIR))),$(LIBDIR),$(exec_prefix)/$(LIBDIR))

VERSION := $(firstword $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml))
# Changes only when programs linked to an earlier release would break.
ABI := 0

system := $(or $(CARGO_BUILD_TARGET),$(shell uname))
ifneq ($(findstring msvc,$(system)),)
$(error make does not support $(system): use `cargo build --release`)
else ifneq ($(findstring windows,$(system))$(findstring _NT,$(system)),)
FORMAT := pe
cross_cc := $(firstword $(subst -, ,$(system)))-w64-mingw32-gcc
else ifneq ($(findstring apple,$(system))$(findstring Darwin,$(system)),)
FORMAT := mach-o
SONAME := @rpath/libboardsolve.$(ABI).dylib
link_flags := -C link-arg=-Wl,-install_name,$(SONAME)
else
FORMAT := elf
SONAME := libboardsolve.so.$(ABI)
link_flags := -C link-arg=-Wl,-soname,$(SONAME)
cross_cc := $(subst -unknown,,$(system))-gcc
endif

# The target's C compiler, which finds the binutils for the static archive.
linker_variable := CARGO_TARGET_$(shell echo '$(system)' | tr a-z.- A-Z__)_LINKER
TARGET_CC ?= $(or $($(linker_variable)),$(shell command -v '$(cross_cc)'),$(CC))

output := $(addsuffix /,$(CARGO_BUILD_TARGET))release
RELEASE := $(BUILD)/$(output)
# The library with a soname is built apart: programs linked in $(RELEASE) would not find that name.
STAGED := $(BUILD)/install/$(output)

# The scripts in packaging/ take these from the environment, so any character may be in a path.
export DESTDIR prefix bindir includedir libdir VERSION FORMAT SONAME TARGET_CC RELEASE STAGED

sources := Cargo.toml Cargo.lock build.rs $(shell find src -type f)
space := $() $()
library_built := $(subst $(space),\ ,$(STAGED))/built
command_built := $(subst $(space),\ ,$(RELEASE))/built

.PHONY: all install install-library uninstall example bench header digests clean

# Cargo runs only when a source is newer, so `sudo make install` needs none.
all: $(library_built) $(command_built)

$(library_built): $(sources) packaging/make-archive packaging/exports.txt
	mkdir -p '$(STAGED)'
	$(CARGO) rustc --locked --release --target-dir '$(BUILD)/install' --no-default-features \
	  --lib --crate-type cdylib,staticlib -- $(link_flags) \
	  --print "native-static-libs=$$(cd '$(STAGED)' && pwd)/native-static-libs"
	sh packaging/make-archive
	touch '$@'

$(command_built): $(sources)
	$(CARGO) build --locked --release --target-dir '$(BUILD)'
	touch '$@'

install: all
	sh packaging/install install library command
	$(if $(DESTDIR),,$(LDCONFIG) 2>/dev/null || true)

install-library: $(library_built)
	sh packaging/install install library

uninstall:
	sh packaging/install uninstall library command

example: $(command_built)
	$(CC) examples/samples.c -Iinclude -L'$(RELEASE)' -lboardsolve \
	  -Wl,-rpath,"$$(cd '$(RELEASE)' && pwd)" -o '$(RELEASE)/samples'
	@'$(RELEASE)/samples'

bench:
	$(MAKE) --silent install prefix='$(CURDIR)/target/bench/prefix' LDCONFIG=true
	benches/run $(if $(IMAGES),--images '$(IMAGES)') $(if $(ARRAYS),--arrays '$(ARRAYS)') \
	  $(if $(ONLY),--only '$(ONLY)') $(if $(DRAW),--draw)

header:
	generated=$$($(CARGO) check --lib --message-format=json \
	  | sed -n 's/.*BOARDSOLVE_TARGET.*"out_dir":"\([^"]*\)".*/\1/p') \
	  && cp "$$generated/boardsolve.h" include/

digests:
	$(CARGO) test --test c_tests record_digests -- --ignored

clean:
	$(CARGO) clean --target-dir '$(BUILD)'
