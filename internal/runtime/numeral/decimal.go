package numeral

import "strings"

type decimal struct {
	sign, whole, fraction  string
	exponentSign, exponent string
}

func splitDecimal(text string) (d decimal, valid bool) {
	d.sign, text = cutSign(text)
	d.whole, text = cutDigits(text)
	if strings.HasPrefix(text, ".") {
		d.fraction, text = cutDigits(text[1:])
	}
	if d.whole == "" && d.fraction == "" {
		return d, false
	}
	if text == "" || text[0] != 'e' && text[0] != 'E' {
		return d, text == ""
	}
	d.exponentSign, text = cutSign(text[1:])
	d.exponent, text = cutDigits(text)
	return d, d.exponent != "" && text == ""
}

func cutSign(text string) (sign, rest string) {
	if strings.HasPrefix(text, "-") {
		return "-", text[1:]
	}
	return "", strings.TrimPrefix(text, "+")
}

func cutDigits(text string) (digits, rest string) {
	end := 0
	for end < len(text) && '0' <= text[end] && text[end] <= '9' {
		end++
	}
	return text[:end], text[end:]
}
