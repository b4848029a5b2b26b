# `make help` lists the targets: each is described by the ## comment on its line.

GO ?= go
REQUIRE := sh packaging/require.sh

LINT_VERSION := v2.15.0
LINT_DIR := bin/golangci-lint-$(LINT_VERSION)
EXE := $(shell $(GO) env GOEXE)
LINT := $(LINT_DIR)/golangci-lint$(EXE)

.DEFAULT_GOAL := help
.PHONY: run build test lint help

run: build ## Build Tris and open its window
	bin/tris$(EXE) $(ARGS)

build: ## Build bin/tris (the first build takes a few minutes)
	@$(REQUIRE) build
	$(GO) build -o bin/tris$(EXE) .

test: ## Run every test, the window's included
	@$(REQUIRE) build window-test
	$(GO) test -timeout 30m ./...

lint: $(LINT) ## Run go vet and golangci-lint
	@$(REQUIRE) build
	$(GO) vet ./...
	$(LINT) run ./...

# The linter is built apart, so that its many dependencies stay out of go.mod.
$(LINT):
	GOBIN="$(CURDIR)/$(LINT_DIR)" $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-8s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)
