package parallel

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestResultsKeepTheirOrderAndNoFaultIsLost(t *testing.T) {
	got, err := Try(strings.Fields("1 x 3 4 5 6 y 8"), strconv.Atoi)
	if want := []int{1, 0, 3, 4, 5, 6, 0, 8}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if err == nil || !strings.Contains(err.Error(), `"x"`) || !strings.Contains(err.Error(), `"y"`) {
		t.Errorf("the error is %v", err)
	}
}
