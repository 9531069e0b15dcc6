package numeral_test

import (
	"errors"
	"fmt"
	"strconv"
	"testing"

	"github.com/paramcat/paramcat/internal/runtime/numeral"
)

const (
	malformed = "malformed"
	tooGreat  = "too great"
)

func requireReads[T any](t *testing.T, read func(string) (T, error), wants map[string]string) {
	t.Helper()
	for text, want := range wants {
		value, err := read(text)
		got := fmt.Sprint(value)
		if errors.Is(err, strconv.ErrRange) {
			got = tooGreat
		} else if err != nil {
			got = malformed
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestInteger(t *testing.T) {
	requireReads(t, numeral.Integer, map[string]string{
		"010": "10", "-0x1F": "-31", "-9223372036854775808": "-9223372036854775808", "9223372036854775808": tooGreat,
		"": malformed, "-": malformed, "+1": malformed, "0x": malformed, "0x-1": malformed, "1_0": malformed, "1e1": malformed,
		"99999999999999999999x": malformed,
	})
}

func TestScientific(t *testing.T) {
	requireReads(t, numeral.Scientific, map[string]string{
		"7": "7", "1e5": "100000", "-2.5E+3": "-2500", "9.007199254740993e15": "9007199254740993", "1e19": tooGreat, "0e999": tooGreat,
		"1.25e1": malformed, "10e-1": malformed, ".5e1": malformed, "1e": malformed,
	})
}

func TestByteSize(t *testing.T) {
	requireReads(t, numeral.ByteSize, map[string]string{
		"5": "5", "2kB": "2000", "2KB": "2048", "1GiB": "1073741824", "99EB": "9223372036854775807", "1K": malformed, "MB": malformed,
	})
}

func TestReal(t *testing.T) {
	requireReads(t, numeral.Real, map[string]string{
		".5": "0.5", "-1e-3": "-0.001", "1e999": tooGreat, "nan": malformed, "0x1p2": malformed, "1,5": malformed,
	})
	for x, want := range map[float64]string{0.1: "0.1", 1e21: "1e+21", 0.30000000000000004: "0.30000000000000004"} {
		if got := numeral.FormatReal(x); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestTruth(t *testing.T) {
	requireReads(t, numeral.Truth, map[string]string{"true": "true", "1": "true", "false": "false", "0": "false", "2": malformed, "": malformed})
}
