package text

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// These tests read the source, so that no list of messages has to be kept.

const (
	moduleRoot = "../../.."
	importPath = "tris/ui/internal/text"
)

// parseTree parses the Go files under a folder, but for the tests.
func parseTree(t *testing.T, root string) (*token.FileSet, []*ast.File) {
	t.Helper()
	positions := token.NewFileSet()
	var files []*ast.File
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != root && (entry.Name() == "testdata" || strings.HasPrefix(entry.Name(), ".")):
			return fs.SkipDir
		case entry.IsDir() || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
		files = append(files, file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return positions, files
}

// each visits the nodes of one type.
func each[N ast.Node](root ast.Node, visit func(N)) {
	for node := range ast.Preorder(root) {
		if node, ok := node.(N); ok {
			visit(node)
		}
	}
}

// declarations maps each variable that holds messages to their literals. A
// table holds several, and a variable with no value holds an empty one.
func declarations(t *testing.T, files []*ast.File) map[*ast.Ident][]*ast.CompositeLit {
	t.Helper()
	found := map[*ast.Ident][]*ast.CompositeLit{}
	for _, file := range files {
		each(file, func(spec *ast.ValueSpec) {
			for i, name := range spec.Names {
				var held []*ast.CompositeLit
				if i < len(spec.Values) {
					held = literals(spec.Values[i], nil)
				} else if isMessage(spec.Type) {
					held = []*ast.CompositeLit{{}}
				}
				if len(held) > 0 {
					found[name] = held
				}
			}
		})
	}
	if len(found) == 0 {
		t.Fatal("found no message")
	}
	return found
}

func isMessage(kind ast.Expr) bool {
	name, ok := kind.(*ast.Ident)
	return ok && name.Name == "Message"
}

// literals finds the messages in a value, whose type an enclosing table may imply.
func literals(value, kind ast.Expr) []*ast.CompositeLit {
	if pair, ok := value.(*ast.KeyValueExpr); ok {
		value = pair.Value
	}
	literal, ok := value.(*ast.CompositeLit)
	if !ok {
		return nil
	}
	if literal.Type != nil {
		kind = literal.Type
	}
	if isMessage(kind) {
		return []*ast.CompositeLit{literal}
	}
	var elementKind ast.Expr
	switch kind := kind.(type) {
	case *ast.ArrayType:
		elementKind = kind.Elt
	case *ast.MapType:
		elementKind = kind.Value
	}
	var found []*ast.CompositeLit
	for _, element := range literal.Elts {
		found = append(found, literals(element, elementKind)...)
	}
	return found
}

// wording evaluates string literals and their sums. Anything else is empty.
func wording(value ast.Expr) string {
	switch value := value.(type) {
	case *ast.KeyValueExpr:
		return wording(value.Value)
	case *ast.BinaryExpr:
		return wording(value.X) + wording(value.Y)
	case *ast.BasicLit:
		s, _ := strconv.Unquote(value.Value) // it has compiled
		return s
	}
	return ""
}

// probe is an argument that notes the verbs it is printed with.
type probe struct {
	number int
	uses   map[string]bool
}

func (p probe) Format(_ fmt.State, verb rune) { p.uses[fmt.Sprintf("%%[%d]%c", p.number, verb)] = true }

// verbs lets package fmt itself pair a format's verbs with its arguments.
func verbs(format string) map[string]bool {
	uses := map[string]bool{}
	probes := make([]any, 32) // more than any message takes
	for i := range probes {
		probes[i] = probe{i + 1, uses}
	}
	// An explicit index keeps fmt from printing the spare probes, and %T calls none.
	_ = fmt.Sprintf(format+".%[1]T", probes...)
	return uses
}

func TestVerbsArePairedWithArguments(t *testing.T) {
	for format, same := range map[string]bool{
		"%[2]d %[1]s": true, "%s: %3d%%": true, "%s %d %[1]s": true,
		"%d %s": false, "%s": false, "%s %d %d": false, "%[2]d %s": false, "%q %d": false,
	} {
		if got := verbs(format); maps.Equal(got, verbs("%s %d")) != same {
			t.Errorf("%q uses %v", format, got)
		}
	}
}

func TestBothLanguagesSayEveryMessage(t *testing.T) {
	positions, files := parseTree(t, ".")
	for name, messages := range declarations(t, files) {
		where := fmt.Sprintf("%s: %s", positions.Position(name.Pos()), name)
		for _, message := range messages {
			if len(message.Elts) != 2 {
				t.Errorf("%s needs two wordings", where)
				continue
			}
			en, it := wording(message.Elts[0]), wording(message.Elts[1])
			if strings.TrimSpace(en) == "" || strings.TrimSpace(it) == "" {
				t.Errorf("%s has an empty wording: %q, %q", where, en, it)
			} else if !maps.Equal(verbs(en), verbs(it)) {
				t.Errorf("%s prints its arguments differently: %q, %q", where, en, it)
			}
		}
	}
}

// qualifiedNames adds the names that a file takes from this package.
func qualifiedNames(file *ast.File, names map[string]bool) {
	for _, spec := range file.Imports {
		if spec.Path.Value != strconv.Quote(importPath) {
			continue
		}
		qualifier := "text"
		if spec.Name != nil {
			qualifier = spec.Name.Name
		}
		each(file, func(selector *ast.SelectorExpr) {
			if x, ok := selector.X.(*ast.Ident); ok && x.Name == qualifier {
				names[selector.Sel.Name] = true
			}
		})
	}
}

// The linter's check for unused variables passes over exported ones.
func TestEveryMessageIsUsed(t *testing.T) {
	positions, own := parseTree(t, ".")
	declared, used := declarations(t, own), map[string]bool{}
	for _, file := range own {
		each(file, func(name *ast.Ident) {
			if declared[name] == nil {
				used[name.Name] = true
			}
		})
	}
	_, module := parseTree(t, moduleRoot)
	for _, file := range module {
		qualifiedNames(file, used)
	}
	for name := range declared {
		if !used[name.Name] {
			t.Errorf("%s: %s is never used", positions.Position(name.Pos()), name)
		}
	}
}
