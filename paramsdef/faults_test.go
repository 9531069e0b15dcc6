package paramsdef_test

import (
	"strings"
	"testing"
)

func inJSON(param string) string { return `{"params": [{"name": "a", ` + param + `}]}` }

func withProperties(properties string) string { return "-param=a=\n" + properties + " Param\nh\n\n" }

// Each list has sources, and a part of the error for each.
var (
	faultsInC = [][2]string{
		{"#else\n", "#else without #if"},
		{"#if 1\n#else\n#elif 1\n#endif\n", "#elif after #else"},
		{"#if 1\n#endif X\n", "unexpected 'X' after #endif"},
		{"#ifdef A B\n#endif\n", "#ifdef takes one macro name"},
		{"#undef 1\n", "#undef takes one macro name"},
		{"#if defined 1\n#endif\n", "'defined' takes one macro name"},
		{"#pragma once\n", "unsupported directive 'pragma'"},
		{"#define DEFPARAM 1\n", "DEFPARAM cannot be redefined"},
		{"1", "expected DEFPARAM, found '1'"},
		{"DEFPARAM", "expected '(' after DEFPARAM"},
		{`DEFPARAM(1, "a", "h", 1)`, "must be a symbol"},
		{`DEFPARAM(A, , "h", 1)`, "the name is missing"},
		{`DEFPARAM(A, "a", "\q", 1)`, `invalid escape \q in the help`},
		{`DEFPARAM(A, "a", "\uD800", 1)`, `invalid escape \u in the help`},
		{withDefault("'x'"), "a character constant"},
		{withDefault("1 2"), "unexpected '2' in an integer expression"},
		{withDefault("-1 + 1u"), "a negative value meets an unsigned one"},
		{withDefault("0u - 1"), "an unsigned value wraps around"},
		{withDefault("0o7"), "not an integer that C can hold"},
		{`DEFPARAM64(A, "a", "h", INT64_MAX + 1)`, "does not fit in 64 bits"},
		{`DEFPARAMFLOAT(A, "a", "h", 1e999)`, "not a number that a double can hold"},
		{`DEFPARAMFLOAT(A, "a", "h", 0.5 * 2)`, "no arithmetic on floats"},
		{`DEFPARAMFLOAT(A, "a", "h", INFINITY, 0, DBL_MAX)`, "must be finite"},
	}
	faultsInStatements = [][2]string{
		{`DEFPARAMENUM1(A, "a", "h", , x)`, "the default is missing"},
		{`DEFPARAMENUM2(A, "a", "h", x, x, x)`, `duplicate choice "x"`},
		{`DEFPARAMENUM2(A, "a", "h", x-y, x-y, x_y)`, "both would be XY in Go"},
		{`DEFPARAMENUM1(A, "a", "h", "x y", "x y")`, "is not a valid choice"},
		{`DEFPARAMBOOL(A, "-a N", "h", 0)`, "shows a value, but takes none"},
		{`DEFPARAMBOOL(A, "--a,b", "h", 0)`, "is not a valid spelling"},
		{`DEFCOMMAND("a", "", "")`, "a command needs a DEFPROGRAM"},
		{`DEFPROGRAM("p q", "", "")`, "not a valid name for the program"},
		{`DEFPROGRAM("p", "", "") DEFCOMMAND("a, -b", "", "")`, "with no dash before it"},
		{`DEFPROGRAM("p", "", "") DEFPARAMSTRING(A, "<A>, --a", "h", "")`, "an operand has no other spelling"},
		{`DEFPROGRAM("p", "", "") DEFPARAMSTRING(A, "<A B>", "h", "")`, "not a valid name for an operand"},
		{`DEFPROGRAM("p", "", "") DEFVERSION(" ")`, "the version is empty"},
		{`DEFSECTION("Notes", " ")`, "a section needs a text"},
		{`DEFGROUP("g h", "Heading")`, "not a valid name for a group"},
		{`DEFGROUP("g", "")`, "needs a heading"},
		{twoNumbers + `DEFPRESET("", "a=1")`, "a preset needs from 1 to 16 conditions"},
		{`DEFPARAMSTRING(A, "--a", "h", "") DEFSETTINGS("a") DEFSETTINGS("a")`, "the file of settings is defined already"},
		{`DEFMESSAGE(M, " ")`, "needs a symbol and a text"},
		{`DEFMESSAGE(M, "{two words}")`, "is not a name such as {file}"},
		{`DEFPLURAL(M, "a file", "")`, "the plural is empty"},
		{`DEFPLURAL(M, "{name}: a file", "{count} files")`, "the placeholder {name} is missing"},
		{`DEFPLURAL(M, "a file", "files") DEFMESSAGE(N, "a file")`, "but another plural"},
	}
	faultsInOpt = [][2]string{
		{"-param=a=\n", "no line of properties"},
		{withProperties("UInteger Init(1"), "the '(' after Init is never closed"},
		{withProperties("UInteger IntegerRange(1)"), "takes a minimum and a maximum"},
		{withProperties("UInteger ToLower"), "ToLower is supported only with Enum"},
		{withProperties("Var(a) Init(1)"), "the default must be a string"},
		{withProperties("UInteger") + "-param=a=\nUInteger Param\nOther.\n", "has other help at"},
		{withProperties("Enum(e)") + "EnumValue\nEnum(e) Value(1)\n", "has no String(...)"},
		{withProperties("Enum(e)") + "EnumValue\nEnum(e) String(x) Value(1) Cannonical\n", `unknown property "Cannonical"`},
	}
	faultsInJSON = [][2]string{
		{`{"params": [], "extras": 1}`, `unknown key "extras"`},
		{inJSON(`"kind": "int", "help": 1`), `"help" cannot be a number`},
		{inJSON(`"kind": "int", "default": 1, "min": 0, "symbol": "1A"`), "not a C identifier"},
		{inJSON(`"kind": "int", "default": 1, "min": 0, "group": "g"`), `the group "g" is not defined`},
		{inJSON(`"kind": "count", "default": 1`), "starts at 0"},
		{inJSON(`"kind": "list", "default": "x"`), "starts empty"},
		{inJSON(`"kind": "enum", "values": []`), "has no choices"},
		{inJSON(`"kind": "enum", "values": ["x"], "synonyms": {"y": "z"}`), `the synonym "y" must be a new word`},
		{inJSON(`"kind": "set", "values": ["x"]`), "a rivalry for each"},
		{inJSON(`"kind": "set", "values": ["x", "y"], "rivalry": [1, 1], "default": "x,y"`), "is not a set of x, y"},
		{inJSON(`"kind": "string", "default": "", "aliases": [{"spelling": "-b=", "removes": true}]`), "its option must be a set"},
		{inJSON(`"kind": "bool", "default": true, "aliases": [{"spelling": "b", "implies": "true"}]`), "cannot stand for one"},
		{inJSON(`"kind": "bool", "default": true, "aliases": [{"spelling": "-b", "implies": "2"}]`), `stands for "2"`},
	}
)

func TestEachFaultIsNamedWithItsLine(t *testing.T) {
	for file, faults := range map[string][][2]string{
		"c.def": faultsInC, "statements.def": faultsInStatements, "p.opt": faultsInOpt, "p.json": faultsInJSON,
	} {
		for _, fault := range faults {
			text, want := fault[0], fault[1]
			if c, problems := parse(file, text); c != nil || !strings.Contains(problems.Error(), want) || problems[0].Line == 0 {
				t.Errorf("%q:\n got %v\nwant %s", text, problems, want)
			}
		}
	}
}
