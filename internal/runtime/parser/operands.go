package parser

import "math"

// anyNumber is the most operands where there is no limit.
const anyNumber = math.MaxInt32

// checkEnd refuses what can be judged only once every argument has been read.
func (s *scanner) checkEnd() *Error {
	switch count := len(s.rest); {
	//paramcat:only commands
	case s.wantsHelp:
		return s.helpRequest("help", "")
	case count > s.MaxOperands:
		return s.refuse(ExtraOperand, nil, "", s.rest[s.MaxOperands])
	case count >= s.MinOperands:
		return nil
	case count == 0:
		return s.refuse(MissingOperand, nil, "", "")
	default:
		return s.refuse(MissingOperand, nil, "", s.rest[count-1])
	}
}
