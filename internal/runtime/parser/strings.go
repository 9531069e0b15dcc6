package parser

var stringKind = kind{name: StringOption, isText: true, parse: parseText, format: formatText}

func parseText(_ *optionRow, text string) (value, ErrorKind) { return value{Text: text}, accepted }

func formatText(_ *optionRow, v value) string { return v.Text }
