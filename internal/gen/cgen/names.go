package cgen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/gen"
)

// keywords holds those of C and C++, and the macros in lower case that
// compilers and common headers define.
var keywords = strings.Fields(`
	alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class
	co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue
	contract_assert decltype default delete do double dynamic_cast else enum explicit export extern false float
	for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr operator or or_eq
	private protected public register reinterpret_cast requires restrict return short signed sizeof static
	static_assert static_cast struct switch template this thread_local throw true try typedef typeid typename
	typeof typeof_unqual union unsigned using virtual void volatile wchar_t while xor xor_eq
	complex errno far i386 imaginary interface linux mips near noreturn small sparc stderr stdin stdout sun unix`)

// fixedNames is what follows the prefix in the runtime's own public names.
var fixedNames = strings.Fields(`
	defaults error error_kind is_set language_from_env parse set symbol value write_error write_help
	COUNT H_INCLUDED NO_SYMBOLS VALUE ERROR_MISSING_ARGUMENT ERROR_MISSING_VALUE ERROR_NOT_INTEGER
	ERROR_OUT_OF_RANGE ERROR_REMOVED ERROR_RENAMED ERROR_TOO_LONG ERROR_UNKNOWN_NAME ERROR_UNKNOWN_VALUE`)

// stdioNames holds what the header's own includes declare, and a symbol could be called.
var stdioNames = strings.Fields(`
	BUFSIZ EOF FILE FILENAME_MAX FOPEN_MAX NULL SEEK_CUR SEEK_END SEEK_SET TMP_MAX clearerr fclose feof ferror fflush
	fgetc fgets fileno fopen fprintf fputc fputs fread fscanf fseek ftell fwrite getc getchar getline gets offsetof
	perror printf putc putchar puts remove rename rewind scanf setbuf size_t snprintf sprintf sscanf tmpfile`)

// privatePrefixes holds the runtime's structs, and the first words of its constants.
var privatePrefixes = strings.Fields(`
	chain locale_name page parameter retired span text translation default max message min shape term under`)

// names holds the C names of a catalog.
type names struct {
	prefix, macroPrefix string
	params              []paramNames
}

type paramNames struct {
	field, symbol string
	cType         string
	constants     []string // for an enum
}

func resolveNames(c *catalog.Catalog, prefix string) (*names, error) {
	if slices.Contains(keywords, prefix) || slices.Contains(privatePrefixes, prefix) {
		return nil, fmt.Errorf("the [c] prefix %q is taken, by C or by the generated code; choose another", prefix)
	}
	n := &names{prefix: prefix, macroPrefix: strings.ToUpper(prefix), params: make([]paramNames, len(c.Params))}
	members, globals, tags := gen.Scope{Language: "C"}, gen.Scope{Language: "C"}, gen.Scope{Language: "C"}
	for i := range c.Params {
		p, own := &c.Params[i], &n.params[i]
		name := snakeCase(p.Name)
		field := name
		if name[0] <= '9' {
			field = "param_" + name
		}
		own.field, own.cType = members.Claim(n.avoiding(field), p), "int"
		symbol := cmp.Or(p.Symbol, "PARAM_"+strings.ToUpper(name))
		if slices.Contains(stdioNames, symbol) {
			symbol += "_"
		}
		own.symbol = globals.Claim(n.avoiding(symbol), p)
		if p.Kind == catalog.Enum {
			own.cType = "enum " + tags.Claim(n.avoiding(prefix+"_"+name), p)
			for _, value := range p.Values {
				own.constants = append(own.constants, globals.Claim(n.avoiding(strings.ToUpper(prefix+"_"+name+"_"+snakeCase(value))), p))
			}
		}
	}
	return n, slices.Concat(members.Problems, globals.Problems, tags.Problems).Err()
}

func snakeCase(name string) string {
	return strings.ToLower(strings.Join(strings.FieldsFunc(name, func(c rune) bool { return strings.ContainsRune("-_.", c) }), "_"))
}

// avoiding appends an underscore to a name that is taken.
func (n *names) avoiding(name string) string {
	taken := slices.Contains(keywords, name) || name == n.prefix
	for _, prefix := range []string{n.prefix, n.macroPrefix} {
		rest, prefixed := strings.CutPrefix(name, prefix+"_")
		taken = taken || prefixed && slices.Contains(fixedNames, rest)
	}
	if taken {
		return name + "_"
	}
	return name
}
