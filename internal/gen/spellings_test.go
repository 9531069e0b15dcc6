package gen_test

import "testing"

func TestTheSpellingsOfRealPrograms(t *testing.T) {
	trial{aProgram + `DEFSYNTAX ("abbreviations")
		DEFPARAM (OPT_CONTEXT, "-C, --context=NUM, -NUM", "", 0, 0, 99)
		DEFPARAMBOOL (OPT_COUNT, "-n", "", false)
		DEFPARAMBOOL (OPT_FROM_LIST, "-@", "", false)
		DEFPARAMSTRING (OPT_NEXT, "-: TEXT", "", "")
		DEFPARAMCOUNT (OPT_BAR, "-#", "")
		DEFSHORTCUT ("-(", "Open.", "bar=7")
		DEFPARAMBOOL (OPT_TTY, "---presume-tty", "", false)
		DEFPARAMLIST (OPT_LINKER, "-Xlinker ARG, -Wl,<ARG>", "")
		DEFPARAMENUM4 (OPT_TYPE, "--type=TYPE", "", c, c, "c++", "c#", "text/html")`,
		map[string]string{
			"parse: -12":                 "context=12@4",
			"parse: -n12@":               "context=12@4 n=true@4 from-list=true@4",
			"parse: -1n2":                "context=2@4 n=true@4",
			"parse: -123n":               "option '-NUM' must be between 0 and 99, not 123",
			"parse: -:x -##":             "next=x@4 bar=2@4",
			"parse: -(":                  "bar=7@4",
			"parse: ---presume-tty":      "presume-tty=true@4",
			"parse: -Xlinker -n -Wl,a f": "<f> Xlinker=-n,a@4",
			"parse: -Xlinker":            "option '-Xlinker' needs a value",
			"parse: --type=c++":          "type=c++@4",
			"parse: --type=c":            "type=c@4",
			"parse: --ty=te":             "type=text/html@4",
			"set:type=te":                "option 'type' cannot be 'te'; the choices are c, c++, c#, text/html",
		}}.run(t).requireFormatted(t)
}

func TestBareSwitchesTakeNoValue(t *testing.T) {
	trial{aProgram + aBool + `DEFSYNTAX ("bare-switches") DEFPARAMCOUNT (V, "--loud", "") DEFPARAM (N, "--n[=N]", "", 0) DEFPARAMBOOL (P, "fast", "", false)`,
		map[string]string{
			"parse: --b=false":                  "option '--b' takes no value",
			"parse: --loud=2":                   "option '--loud' takes no value",
			"parse: --b --loud --loud --n=3":    "b=true@4 loud=2@4 n=3@4",
			"set:b=false parse: --param fast=1": "b=false@4 fast=true@4",
		}}.run(t)
}

func TestASynonymIsNoAbbreviation(t *testing.T) {
	option := `{"name": "when", "kind": "enum", "help": "", "default": "none", "values": ["none", "x"], "synonyms": {"no": "x"}, "spelling": "--when=W"}`
	trial{aProgram + `DEFSYNTAX ("abbreviations")` + inJSON(option), map[string]string{"parse: --when=no": "when=x@4", "parse: --when=non": "when=none@4"}}.run(t)
}

func TestHelpShowsAWordAsGoFlagTakesIt(t *testing.T) {
	trial{aProgram + `DEFSYNTAX ("go-flag") DEFPARAMSTRING (L, "-ln, --language=LANG", "", "")
		DEFPARAMSTRING (OPT_BODY, "-d BODY", "", "") DEFPARAMSTRING (OPT_FILE, "-D FILE", "", "")`,
		map[string]string{
			"parse: -help=options":   "Options: -ln, --language=LANG -d BODY -D FILE -h, -help Show this help. status 0",
			"parse: -ln a -d=b -D c": "ln=a@4 d=b@4 D=c@4",
		}}.run(t)
}
