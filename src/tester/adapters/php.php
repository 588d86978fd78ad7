<?php

declare(strict_types=1);

/** @return array<string, bool|string> */
function parse(string $input): array
{
    $url = parse_url($input);
    if ($url === false) {
        return ["ok" => false];
    }
    if (isset($url["user"])) {
        $url["userinfo"] = $url["user"] . (isset($url["pass"]) ? ":" . $url["pass"] : "");
    }
    $answer = ["ok" => true];
    foreach (array_diff_key($url, ["user" => true, "pass" => true]) as $key => $value) {
        $text = (string) $value;
        $is_utf8 = preg_match("//u", $text) === 1;
        $answer += $is_utf8 ? [$key => $text] : ["{$key}_hex" => strtoupper(bin2hex($text))];
    }
    return $answer;
}

echo json_encode([
    "protocol" => 1,
    "name" => "php",
    "version" => PHP_VERSION,
    "ops" => ["parse"],
    "rules" => ["uri-reference"],
    "limits" => ["port" => 65535],
    "loses" => ["path:empty", "port:empty", "port:spelling"],
]), "\n";
while (($line = fgets(STDIN)) !== false) {
    $request = json_decode($line, true, flags: JSON_THROW_ON_ERROR);
    echo json_encode(parse($request["input"] ?? hex2bin($request["input_hex"]))), "\n";
}
