package parser

import "github.com/paramcat/paramcat/internal/runtime/numeral"

// byteSizeKind is an int64 that may have one of GCC's units.
var byteSizeKind = kind{name: Int64Option, isNumber: true, parse: parseByteSize, format: formatInteger}

func parseByteSize(o *optionRow, text string) (value, ErrorKind) {
	return o.checkInteger(numeral.ByteSize(text))
}
