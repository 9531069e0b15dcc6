package paramsdef

import (
	"cmp"
	"math"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/runtime/numeral"
	"github.com/paramcat/paramcat/paramsdef/internal/cpp"
)

// Each function here is a kindReader.

func readInt(r *defReader, args []cpp.Expression) (catalog.Kind, catalog.Value) {
	initial, low, high := r.integers(args, 32)
	return gccRange(int32(low), int32(high)), catalog.IntValue(initial)
}

// isBound applies the rule of GCC 9 and earlier, where a maximum of 0, or one
// that equals the minimum, stands for none. Any other that is too low makes an
// empty range, which the catalog refuses.
func isBound[T int32 | int64 | float64](low, high T) bool {
	return high > low || high < low && high != 0
}

func gccRange(low, high int32) catalog.Int {
	if isBound(low, high) {
		return catalog.Int{Min: low, Max: high, Bounded: true}
	}
	return catalog.Int{Min: low}
}

func readInt64(r *defReader, args []cpp.Expression) (catalog.Kind, catalog.Value) {
	initial, low, high := r.integers(args, 64)
	if isBound(low, high) {
		return catalog.Int64{Min: low, Max: high, Bounded: true}, catalog.IntValue(initial)
	}
	return catalog.Int64{Min: low}, catalog.IntValue(initial)
}

func (r *defReader) integers(args []cpp.Expression, bits int) (initial, low, high int64) {
	var values [3]int64
	for i, e := range args {
		n, f := r.Macros.Integer(e, bits)
		r.Report(f)
		values[i] = n
	}
	return values[0], values[1], values[2]
}

func readFloat(r *defReader, args []cpp.Expression) (catalog.Kind, catalog.Value) {
	initial := r.real(args[0])
	value := cmp.Or(catalog.FloatValue(initial), catalog.Value(numeral.FormatReal(initial)))
	kind := catalog.Float{Max: math.Inf(1)}
	if len(args) == 1 {
		return kind, value
	}
	low, above := unwrap(args[1], "ABOVE")
	high, below := unwrap(args[2], "BELOW")
	kind.Min = asBound(r.real(low))
	kind.MinExcluded = above
	if most := r.real(high); isBound(kind.Min, most) || below {
		kind.Max = asBound(most)
		kind.MaxExcluded = below
		kind.Infinite = math.IsInf(most, 1) && !below
	}
	return kind, value
}

// asBound takes DBL_MAX for no bound.
func asBound(x float64) float64 {
	if math.Abs(x) == math.MaxFloat64 {
		return math.Copysign(math.Inf(1), x)
	}
	return x
}

func (r *defReader) real(e cpp.Expression) float64 {
	x, f := r.Macros.Real(e)
	r.Report(f)
	return x
}

// unwrap takes a word such as ABOVE off an expression, and leaves its parentheses.
func unwrap(e cpp.Expression, word string) (inner cpp.Expression, found bool) {
	if len(e.Tokens) < 2 || e.Tokens[0].Text != word || !e.Tokens[1].Is("(") {
		return e, false
	}
	return cpp.Expression{Before: e.Tokens[0], Tokens: e.Tokens[1:]}, true
}

func readBool(r *defReader, args []cpp.Expression) (catalog.Kind, catalog.Value) {
	tokens, f := r.Macros.Expand(args[0].Tokens)
	r.Report(f)
	value, err := catalog.Bool{}.Parse(cpp.Expression{Tokens: tokens}.Spelling())
	if err != nil {
		r.Report(cpp.Faultf(args[0].Start(), "%v", err))
	}
	return catalog.Bool{}, value
}

func readString(r *defReader, args []cpp.Expression) (catalog.Kind, catalog.Value) {
	if args[0].Spelling() == "NULL" {
		r.Report(cpp.Faultf(args[0].Start(), "a string is never NULL").Hint(`write "" for none`))
		return catalog.String{}, catalog.Unset
	}
	return catalog.String{}, catalog.Value(r.text(args[0], "default"))
}

func readCount(*defReader, []cpp.Expression) (catalog.Kind, catalog.Value) {
	return catalog.Count{}, "0"
}

func readSize(r *defReader, args []cpp.Expression) (catalog.Kind, catalog.Value) {
	initial, low, high := r.quantities(catalog.Size{}, args)
	return catalog.Size{Min: low, Max: high, Bounded: isBound(low, high)}, initial
}

func readDuration(r *defReader, args []cpp.Expression) (catalog.Kind, catalog.Value) {
	initial, low, high := r.quantities(catalog.Duration{}, args)
	return catalog.Duration{Min: low, Max: high, Bounded: isBound(low, high)}, initial
}

type quantity interface {
	catalog.Kind
	Amount(catalog.Value) int64
}

// quantities takes strings such as "64K", and integer expressions for those that need no unit.
func (r *defReader) quantities(kind quantity, args []cpp.Expression) (initial catalog.Value, low, high int64) {
	var values [3]catalog.Value
	for i, e := range args {
		text, f := r.Macros.String(e, "value")
		if n, notInteger := r.Macros.Integer(e, 64); notInteger == nil {
			text = string(catalog.IntValue(n))
			f = nil
		}
		value, err := kind.Parse(text)
		if err != nil {
			value, _ = kind.Parse("0")
			f = cmp.Or(f, cpp.Faultf(e.Start(), "%v", err))
		}
		r.Report(f)
		values[i] = value
	}
	return values[0], kind.Amount(values[1]), kind.Amount(values[2])
}

func readList(*defReader, []cpp.Expression) (catalog.Kind, catalog.Value) {
	return catalog.List{}, catalog.Unset
}

func readEnum(r *defReader, args []cpp.Expression) (catalog.Kind, catalog.Value) {
	if len(args[0].Tokens) == 0 {
		r.Report(cpp.Faultf(args[0].Start(), "the default is missing"))
	}
	return catalog.Enum{Choices: lists.Map(args[1:], choiceIn)}, catalog.Value(choiceIn(args[0]))
}

// choiceIn takes a word with quotes, or as GCC writes it, without.
func choiceIn(e cpp.Expression) string {
	if len(e.Tokens) == 1 && e.Start().Kind == cpp.StringLiteral {
		return strings.Trim(e.Spelling(), `"`)
	}
	return e.Spelling()
}
