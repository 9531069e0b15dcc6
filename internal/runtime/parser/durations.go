package parser

import "time"

var durationKind = kind{name: DurationOption, isNumber: true, parse: parseDuration, format: formatDuration}

func parseDuration(o *optionRow, text string) (value, ErrorKind) {
	d, err := time.ParseDuration(text)
	if err != nil {
		return value{}, NotDuration
	}
	return o.checkRange(int64(d), true)
}

func formatDuration(_ *optionRow, v value) string { return time.Duration(v.Int).String() }
