// The driver answers requests, one a line, as driver.c does:
//
//	help<TAB>LANGUAGE<TAB>WIDTH
//	set<TAB>LANGUAGE<TAB>SETTING
//	env<TAB>VARIABLE<TAB>VALUE
//
// The language "env" is the environment's. Each answer ends with a form feed.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"driver/params"
)

func main() {
	for in := bufio.NewScanner(os.Stdin); in.Scan(); fmt.Print("\f") {
		fields := strings.SplitN(in.Text(), "\t", 3)
		lang := params.ParseLanguage(fields[1])
		if fields[1] == "env" {
			lang = params.LanguageFromEnv(os.Getenv)
		}
		switch p, e := params.Defaults(), new(params.Error); {
		case fields[0] == "help":
			width, _ := strconv.Atoi(fields[2])
			params.WriteHelp(os.Stdout, lang, width)
		case fields[0] == "env" && fields[2] == "(unset)":
			os.Unsetenv(fields[1])
		case fields[0] == "env":
			os.Setenv(fields[1], fields[2])
		case errors.As(p.Set(fields[2]), &e):
			fmt.Printf("%d %s\n", e.Kind, e.Localize(lang))
		}
	}
}
