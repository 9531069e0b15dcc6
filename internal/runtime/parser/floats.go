package parser

import (
	"errors"
	"math"
	"strconv"

	"github.com/paramcat/paramcat/internal/runtime/numeral"
)

var floatKind = kind{name: FloatOption, isNumber: true, parse: parseFloat, format: formatFloat}

var infinity = math.Inf(1)

func parseFloat(o *optionRow, text string) (value, ErrorKind) {
	x, err := numeral.Real(text)
	tooLow := x < o.Min.Float || x == o.Min.Float && o.MinExcluded
	tooHigh := x > o.Max.Float || x == o.Max.Float && o.MaxExcluded
	switch {
	case err != nil && !errors.Is(err, strconv.ErrRange), err == nil && math.IsInf(x, 0) && !math.IsInf(o.Max.Float, 0):
		return value{Float: x}, NotNumber
	case err != nil:
		return value{Float: x}, tooLarge
	case x != o.Default.Float && (tooLow || tooHigh):
		return value{Float: x}, OutOfRange
	default:
		return value{Float: x}, accepted
	}
}

func formatFloat(_ *optionRow, v value) string { return numeral.FormatReal(v.Float) }
