//paramcat:only strings|lists

package parser

//paramcat:only strings
var stringKind = kind{name: StringOption, isText: true, parse: parseText, format: formatText}

func parseText(_ *option, text string) (value, ErrorKind) { return value{Text: text}, accepted }

//paramcat:only strings
func formatText(_ *option, v value) string { return v.Text }
