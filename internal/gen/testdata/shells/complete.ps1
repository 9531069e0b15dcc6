. ./completion/pick.ps1
(TabExpansion2 $env:LINE $env:LINE.Length).CompletionMatches.CompletionText
