// This reads the fields of the project "everything", as typed.c does.
package main

import (
	"fmt"
	"os"
	"testing"

	"driver/params"
)

func digit(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func main() {
	p := params.Defaults()
	numbers := []string{"-v", "--decay=.5", "--conflicts", "7", "--param", "bias=1", "-O1"}
	if testing.AllocsPerRun(10, func() { p.Parse(numbers) }) > 0 {
		fmt.Println("numbers and bools allocate")
	}
	p = params.Defaults()
	p.Set("optimize=0")
	p.MaxDepth = 33
	p.Set("bias=1")
	if p.MaxDepth != 33 {
		fmt.Println("a preset undoes a direct write")
	}
	p = params.Defaults()
	p.Parse(os.Args[1:])
	fmt.Printf("%s %d %d %d %g %d %d %d %d\n", p.Output, len(p.Include), digit(p.Verbose), digit(p.Optimize == params.Optimize1),
		p.Decay, p.Conflicts, p.Bias, digit(p.Order == params.OrderNewest), digit(p.Fcheck == params.FcheckNone|params.FcheckProof))
	fmt.Println(params.MsgUnreadable(params.ParseLanguage("es"), "f"))
	fmt.Print(params.MsgAsk(params.ParseLanguage("es")))
}
