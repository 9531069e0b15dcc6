package catalog

import (
	"math"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

// Operands says how many arguments the program or a command takes, where they have no names.
type Operands struct {
	Place
	Min int `json:"min"`
	Max int `json:"max"`
}

// AnyNumber is the Max of [Operands] that have no limit.
const AnyNumber = math.MaxInt32

// IsOperand reports whether it is no option, but an argument with a name, such as <FILE>.
func (p *Param) IsOperand() bool { return len(p.Spellings) > 0 && p.Spellings[0].Form == OperandForm }

func (p *Param) isRepeated() bool     { return p.Kind.Domain().Repeated }
func (p *Param) variesInNumber() bool { return p.Spellings[0].Optional || p.isRepeated() }

const ellipsis = "..."

// splitOperand reads <NAME> or [NAME], with any ellipsis inside the brackets or after them.
func splitOperand(written string) (s Spelling, found bool) {
	bare := strings.Replace(written, ellipsis, "", 1)
	for _, brackets := range []string{"<>", "[]"} {
		if before, word, found := cutBracketed(bare, brackets[:1], brackets[1:]); found && before == "" {
			return Spelling{Form: OperandForm, Word: strings.ToLower(word), Placeholder: word, Optional: brackets == "[]", Repeats: bare != written}, true
		}
	}
	return s, false
}

func (s Spelling) formatOperand() string {
	dots := ""
	if s.Repeats {
		dots = ellipsis
	}
	if s.Optional {
		return "[" + s.Placeholder + dots + "]"
	}
	return "<" + s.Placeholder + ">" + dots
}

func (v *validator) checkOperandLimits() {
	limited := make(map[Path]*Operands)
	checkEach(v, v.Operands, func(o *Operands) {
		v.needProgram(o.Pos, "a limit on operands")
		v.checkPlace(o.Place)
		switch first := limited[o.Command]; {
		case first != nil:
			v.problems.Add(diag.Errorf(o.Pos, "these operands are limited already, at %s", first.Pos))
		case o.Min < 0 || o.Max < o.Min || o.Max > AnyNumber:
			v.problems.Add(diag.Errorf(o.Pos, "there cannot be from %d to %d operands", o.Min, o.Max).WithHint("write INT_MAX for no limit"))
		}
		limited[o.Command] = o
	})
}

func (v *validator) checkOperand(p *Param) {
	v.needProgram(p.Pos, "an operand")
	isLimited := slices.ContainsFunc(v.Operands, func(o Operands) bool { return o.Command == p.Command })
	switch s := p.Spellings[0]; {
	case len(p.Spellings)+len(p.Aliases) > 1 || s.Form != OperandForm:
		v.problems.Add(diag.Errorf(p.Pos, "an operand has no other spelling"))
	case s.Repeats != p.isRepeated():
		v.problems.Add(diag.Errorf(p.Pos, "an operand has %q if it is a list, and only then", ellipsis).WithHint(`write a list as "<FILE>..." or "[FILE...]"`))
	case isLimited:
		v.problems.Add(diag.Errorf(p.Pos, "operands with names cannot have a DEFOPERANDS too").WithHint("remove that, since the names say how many there are"))
	}
}

// checkOperandOrder allows one run of operands whose number varies, with any list as its last.
func (v *validator) checkOperandOrder(n *Node) {
	isClosed := false
	hasVaried := false
	for _, p := range n.Operands {
		varies := p.variesInNumber()
		if varies && isClosed || hasVaried && p.isRepeated() && !p.Spellings[0].Optional {
			v.problems.Add(diag.Errorf(p.Pos, "nothing would tell which arguments are for %s", p.Usage()).
				WithHint("keep the optional operands together, and put a list last among them"))
		}
		isClosed = isClosed || p.isRepeated() || hasVaried && !varies
		hasVaried = hasVaried || varies
	}
}
