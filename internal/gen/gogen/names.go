package gogen

import (
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/tables"
)

// The exported names that every generated package has.
var (
	methodNames  = strings.Fields("Get IsSet Parse Set String Type")
	packageNames = strings.Fields(`Defaults Describe Error ErrorKind Info Language LanguageFromEnv Params ParseLanguage WriteHelp
		MissingArgument MissingValue NotInteger OutOfRange Removed Renamed TooLong UnknownName UnknownValue`)
)

// A field is a parameter with its Go names resolved.
type field struct {
	Param     string
	Name      string
	Type      string
	Doc       []string
	Constants []string // for an enum
	Default   string
}

func resolveNames(m *tables.Model) ([]field, error) {
	members, globals := gen.Scope{Language: "Go"}, gen.Scope{Language: "Go"}
	english := &m.Table.Locales[0]
	fields := make([]field, len(m.Catalog.Params))
	for i := range fields {
		p := &m.Catalog.Params[i]
		name := catalog.CamelCase(p.Name)
		if name[0] <= '9' {
			name = "Param" + name
		}
		f := field{Param: p.Name, Name: members.Claim(avoiding(methodNames, name), p), Type: "int", Default: strconv.Itoa(int(p.Default))}
		if p.Kind == catalog.Enum {
			f.Type = globals.Claim(avoiding(packageNames, name), p)
			for _, value := range p.Values {
				f.Constants = append(f.Constants, globals.Claim(avoiding(packageNames, name+catalog.CamelCase(value)), p))
			}
			f.Default = f.Constants[m.Table.Params[i].Default]
		}
		f.Doc = slices.Concat(gen.CommentLines(f.Name+" is "+p.Name+". "+p.Help), gen.CommentLines(english.Details[i].Chars))
		fields[i] = f
	}
	return fields, append(members.Problems, globals.Problems...).Err()
}

func avoiding(reserved []string, name string) string {
	if slices.Contains(reserved, name) {
		return name + "Param"
	}
	return name
}
