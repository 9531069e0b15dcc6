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
