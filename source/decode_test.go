package source

import (
	"strings"
	"testing"
)

func TestLegacyEncodingsGiveWhatUTF8Gives(t *testing.T) {
	const code = "#include <stdio.h>\n/* Prints the total of the order for the user. */\nint f(void) { return 1; }\n"
	for _, test := range []struct{ encoding, text, caveat string }{
		{"sjis", code + "// ユーザーの一覧表を取得する\n", "read as Shift_JIS"},
		{"sjis", code + "// 機能\nputs(\"一覧表\");\n", "encoding unknown, read as Shift_JIS"},
		{"gbk", code + "// 获取用户信息\n", "read as GB18030"},
		{"big5", code + "// 使用者許可成功\n", "read as Big5"},
		{"euc-kr", code + "// 사용자 목록\n", "read as EUC-KR"},
		{"latin1", code + "// Größe der Übersicht, café\n", "read as ISO-8859-1"},
		{"koi8-r", "#!/usr/bin/python\n# -*- coding: koi8_r -*-\nда = 1\n", ""},
		{"sjis", "# coding=cp932\n表 = 1\n", ""},
		{"latin1", "# vim: set fileencoding=latin-1 :\nµ = 1\n", ""},
	} {
		raw, err := encodingNamed(test.encoding).NewEncoder().Bytes([]byte(strings.ReplaceAll(test.text, "\n", "\r\n")))
		if err != nil {
			t.Fatal(err)
		}
		if text, caveat, err := DecodeAndExplain(raw); string(text) != test.text || caveat != test.caveat || err != nil {
			t.Errorf("%s gives %q, %q and %v", test.encoding, text, caveat, err)
		}
	}
}

func TestAStrayByteLeavesUTF8AsItIs(t *testing.T) {
	const text = "// 计算订单的总金额，无法连接到数据库\n// "
	if got, _ := Decode([]byte(text + "\xe9\n")); string(got) != text+"\uFFFD\n" {
		t.Errorf("got %q", got)
	}
}
