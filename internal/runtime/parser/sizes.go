package parser

import (
	"errors"
	"strconv"

	"github.com/paramcat/paramcat/internal/runtime/numeral"
)

var sizeKind = kind{name: SizeOption, isNumber: true, parse: parseSize, format: formatSize}

func parseSize(o *optionRow, text string) (value, ErrorKind) {
	bytes, err := numeral.Size(text)
	if errors.Is(err, strconv.ErrSyntax) {
		return value{}, NotSize
	}
	return o.checkRange(bytes, err == nil)
}

func formatSize(_ *optionRow, v value) string { return numeral.FormatSize(v.Int) }

// byteSizeKind is an int64 that may have one of GCC's units.
var byteSizeKind = kind{name: Int64Option, isNumber: true, parse: parseByteSize, format: formatInteger}

func parseByteSize(o *optionRow, text string) (value, ErrorKind) {
	return o.checkInteger(numeral.ByteSize(text))
}
