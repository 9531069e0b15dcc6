package gen_test

import "testing"

const tuned = aProgram + `
DEFVERSION ("2.1")
DEFENVIRONMENT ("TOOL")
DEFPARAMENUM3 (OPT_LEVEL, "-O, --level=N", "Try harder.", 1, 1, 2, 3)
DEFPARAM (PARAM_INSNS, "max-insns", "The most to inline.", 30, 0, 400)
DEFPRESET ("level=2", "max-insns=60")
DEFPRESET ("level=3", "max-insns=90")
DEFPARAMBOOL (OPT_JSON, "--json", "Write JSON.", false)
DEFPARAM (OPT_WIDTH, "--width=N", "Wrap at N.", 80, 1, 200)
DEFEXCLUSIVE ("json width")
`

func TestHelpOnOneOption(t *testing.T) {
	const level = "-O, --level=N Try harder. (default: 1, choices: 1, 2, 3) Variable: TOOL_LEVEL status 0"
	trial{tuned + `DEFPARAM (X, "trace", "", 0) DEFHIDDEN ("trace")`, map[string]string{
		"parse: --help=max-insns": "max-insns The most to inline. (default: 30, range: 0 to 400) " +
			"With level=2, the default is 60. With level=3, the default is 90. Variable: TOOL_MAX_INSNS status 0",
		"parse: --help=level":    level,
		"parse: --help=-O":       level,
		"parse: --help=json":     "--json Write JSON. Not with --width. Variable: TOOL_JSON status 0",
		"parse: --help=max-isns": "there is no help on 'max-isns'; the groups are options, params (did you mean 'max-insns'?)",
		"parse: --help=trace":    "there is no help on 'trace'; the groups are options, params",
	}}.run(t)
}
