package gen_test

import (
	"testing"
)

func TestSettingsMeanWhatTheyDoInTOMLAndINI(t *testing.T) {
	const needsQuotes = "line 1: the value of 'log' cannot be read exactly; put it in quotes"
	const badLine = "expected name = value, or [section]"
	trial{aProgram + `DEFPARAMSTRING (L, "--log=X", "", "") DEFPARAMLIST (I, "--inc=X", "") DEFPARAM (N, "--n=N", "", 0)`, map[string]string{
		"text:log=#0aa":                       needsQuotes,
		"text:log=[a]":                        needsQuotes,
		"text:log={a=1}":                      needsQuotes,
		"text:log=“a”":                        needsQuotes,
		"text:log=a#b":                        "log=a#b@2",
		"text:log=it's␣so":                    "log=it's so@2",
		"text:log=abc␣;␣note|;more":           "log=abc@2",
		"text:log=abc^#␣note":                 "log=abc@2",
		`text:log="\u0041\b"`:                 "log=A\b@2",
		`text:log="""a"""`:                    "line 1: the value of 'log' has a stray quote or backslash",
		`text:inc=["a",␣'b,]']|inc=c`:         "inc=a,b,],c@2",
		`text:inc=[|␣"a",␣#␣why|␣1,|]|n=x`:    "line 5: option 'n' takes an integer, not 'x'",
		`text:inc=[]`:                         "inc=@2",
		`text:inc=["a"␣"b"]`:                  "line 1: " + badLine,
		`text:inc=["a",`:                      "line 1: " + badLine,
		`text:inc=[["a"]]`:                    "line 1: the value of 'inc' cannot be read exactly; put it in quotes",
		`text:"n"=1|[[x]]`:                    "line 2: " + badLine,
		"text:password:␣hunter2==":            "line 1: " + badLine,
		"text:hunter2==":                      "line 1: " + badLine,
		"text:n=+1_000|log=1_0":               "log=1_0@2 n=1000@2",
		"text:'n'=0o17":                       "n=15@2",
		"text:n=100.0":                        "n=100@2",
		"text:n=1.5":                          "line 1: option 'n' takes an integer, not '1.5'",
		"text:n=.0":                           "line 1: option 'n' takes an integer, not '.0'",
		"text:n=0b1_1":                        "n=3@2",
		`text:log="\u00e9\u8336\U0001F375"`:   "log=é茶🍵@2",
		`text:log="\ud800"`:                   "line 1: the value of 'log' has a stray quote or backslash",
		`text:log="\x41"`:                     "line 1: the value of 'log' has a stray quote or backslash",
		"text:n=010":                          "n=10@2",
		`text:"$schema"="s.json"|n=0xf_f`:     "n=255@2",
		"text:n=x|n=y":                        "line 1: option 'n' takes an integer, not 'x'",
		"text:log=␣\u00a0\"a\"":               needsQuotes,
		"TOOL_N=x TOOL_LOG=1 env:TOOL":        "option 'TOOL_N' takes an integer, not 'x'",
		`set:inc=a" set:log=` + "\x1b write:": `log = "\u001B" inc = ["a\""] # n = 0 log=` + "\x1b" + `@4 inc=a"@4`,
	}}.run(t)
}
