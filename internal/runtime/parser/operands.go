package parser

func (s *Scanner) countOperand(arg string) {
	if s.operands <= s.in.node().MaxOperands {
		s.lastOperand = arg
	}
	s.operands++
}

func (s *Scanner) namedOperand() *spelling {
	n := s.in.node()
	if n.Operands == nil || s.operands > n.MaxOperands || s.allOperands < 0 {
		return nil
	}
	if n.Trailing > 0 && s.allOperands == 0 {
		s.allOperands = s.countAhead()
	}
	return n.operandAt(s.operands-1, s.allOperands)
}

// countAhead reads the rest of the line with a copy of the scanner, to which no operand has a name.
func (s *Scanner) countAhead() int {
	ahead := *s
	ahead.allOperands = -1
	for ahead.Next() {
		continue
	}
	return ahead.operands
}

// operandAt gives the last of all the arguments to the trailing operands, and the others in order.
func (n *node) operandAt(place, all int) *spelling {
	if fromEnd := max(all, n.MinOperands) - place; fromEnd > 0 && fromEnd <= n.Trailing {
		return &n.Operands[len(n.Operands)-fromEnd]
	}
	return &n.Operands[min(place, len(n.Operands)-n.Trailing-1)]
}

// checkEnd refuses what can be judged only once every argument has been read.
func (s *Scanner) checkEnd() *Error {
	switch n := s.in.node(); {
	case s.operands > n.MaxOperands:
		return s.in.refuse(ExtraOperand, nil, "", s.lastOperand)
	//paramcat:only commands
	case n.NeedsCommand:
		e := s.in.refuse(MissingCommand, nil, "", "")
		e.choices = n.commandWords()
		return e
	case s.operands >= n.MinOperands:
		return nil
	//paramcat:only named-operands
	case n.Operands != nil:
		missing := n.operandAt(s.operands, 0)
		return s.in.refuse(MissingOperand, missing, missing.Text, "").saying(sayMissingNamed)
	case s.operands > 0:
		return s.in.refuse(MissingOperand, nil, "", s.lastOperand).saying(sayMissingAfter)
	default:
		return s.in.refuse(MissingOperand, nil, "", "")
	}
}
