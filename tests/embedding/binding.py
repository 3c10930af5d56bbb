"""Binds the core with ctypes, from its preprocessed headers, as another language's generator would."""

import ctypes as c
import re
import subprocess

SCALARS = {"void": None, "_Bool": c.c_bool, "bool": c.c_bool, "char": c.c_char, "int": c.c_int,
           "float": c.c_float, "double": c.c_double, "size_t": c.c_size_t,
           **{f"{u}int{n}_t": getattr(c, f"c_{u}int{n}") for u in ("", "u") for n in (8, 16, 32, 64)}}


def split(text, separator):
    """Splits outside brackets. A function's body ends its declaration, as a semicolon would."""
    parts, depth, start = [], 0, 0
    for i, character in enumerate(text):
        depth += (character in "({") - (character in ")}")
        ends_body = character == "}" and separator == ";" and " inline " in text[start:i]
        if depth == 0 and (character == separator or ends_body):
            parts.append(text[start:i].strip())
            start = i + 1
    return [part for part in parts + [text[start:].strip()] if part]


class Core:
    """Each type, constant and function, as an attribute of its name in C."""

    def __init__(self, library, header):
        self.library = c.CDLL(library)
        self.types, self.constants, self.functions = dict(SCALARS), {}, {}
        source = subprocess.run(["cc", "-E", header], capture_output=True, text=True, check=True)
        pieces = re.split(r'^# \d+ "(.*)".*$', source.stdout, flags=re.M)
        text = " ".join(code for file, code in zip(pieces[1::2], pieces[2::2])
                        if re.search(r"riposte/\w+\.h$", file))
        text = re.sub(r"__attribute__\(\(\w+\(.*?\)\)\)|\bconst\b|\s", " ", text)
        for declaration in split(text.replace("inline", " inline "), ";"):
            self.declare(declaration)

    def __getattr__(self, name):
        return {**self.types, **self.constants, **self.functions}[name]

    def declare(self, text):
        if match := re.match(r"(?:typedef )?\s*enum\s*(\w*)\s*\{(.*)\}", text):
            self.types[match[1]], value = c.c_int, 0
            for name, _, given in (item.partition("=") for item in split(match[2], ",")):
                value = self.evaluate(given) if given else value
                self.constants[name.strip()], value = value, value + 1
        elif match := re.match(r"typedef\s+(.*?)(\w+)$", text):
            self.types[match[2]] = self.type_of(match[1])
        elif match := re.match(r"(?!typedef|static)(?:inline)?(.*?)(rp_\w+)\((.*?)\)", text):
            function = self.functions[match[2]] = getattr(self.library, match[2])
            function.restype = self.type_of(match[1])
            function.argtypes = [self.member(text)[1] for text in split(match[3], ",")
                                 if text not in ("void", "...")]

    def evaluate(self, expression):
        return eval(expression.replace("/", "//"), {}, self.constants)

    def type_of(self, text):
        """What is opaque, or a function, is only ever behind a pointer."""
        text = text.strip()
        if text.endswith("*"):
            target = self.type_of(text[:-1])
            return c.c_char_p if target is c.c_char else c.POINTER(target) if target else c.c_void_p
        if match := re.match(r"struct\s*\w*\s*\{(.*)\}$", text):
            fields = [field for line in split(match[1], ";") for field in self.members(line)]
            return type("struct", (c.Structure,), {"_fields_": fields})
        return self.types.get(text)

    def member(self, text):
        if match := re.match(r"[\w\s*]+\(\*(\w+)\)\(", text):
            return match[1], c.c_void_p
        kind, name, sizes = re.match(r"(.*?)(\w+)((?:\[[^\]]*\])*)$", text).groups()
        kind = self.type_of(kind)
        for size in reversed(re.findall(r"\[(.*?)\]", sizes)):
            kind *= self.evaluate(size)
        return name, kind

    def members(self, line):
        first, *rest = split(line, ",")
        base = re.sub(r"[\s*]*\w+(\[[^\]]*\])*$", "", first)
        return [self.member(text) for text in [first] + [f"{base} {more}" for more in rest]]


def make(kind, value):
    """A C value from Python's: dicts and tuples fill structs, and lists fill RP_LISTs."""
    if isinstance(value, str):
        return value.encode()
    if isinstance(value, list):
        item = kind._fields_[0][1]._type_
        return kind((item * len(value))(*(make(item, each) for each in value)), len(value))
    if isinstance(value, dict):
        fields = dict(kind._fields_)
        return kind(**{name: make(fields[name], each) for name, each in value.items()})
    return kind(*value) if isinstance(value, tuple) else value
