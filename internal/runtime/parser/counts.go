package parser

var countKind = kind{name: CountOption, isNumber: true, parse: parseInteger, format: formatInteger, combine: addUse}

// addUse counts the uses from one origin. A setting with a value of its own sets the count.
func addUse(o *optionRow, old value, s setting, isFirst bool) value {
	if !s.isBare || !s.spelling.Counts || isFirst {
		return s.value
	}
	return value{Int: min(old.Int+1, o.Max.Int)}
}
