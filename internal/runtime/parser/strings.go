package parser

var stringKind = kind{name: StringOption, isText: true, parse: parseText, format: formatText}

func parseText(_ *option, text string) (value, ErrorKind) { return value{Text: text}, accepted }

func formatText(_ *option, v value) string { return v.Text }
