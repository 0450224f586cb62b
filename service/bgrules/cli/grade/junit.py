"""The verdict as a JUnit report, with a test for each rule."""

from xml.etree.ElementTree import Element, SubElement, tostring

from bgrules.cli.grade.text_report import failures_as_text, fault_lines
from bgrules.documents import Json


def as_junit(report: Json) -> bytes:
    """What belongs to no rule is a test of its own, so that a failed run never looks green."""
    suite = Element("testsuite", name=f"bgrules grade: {report['topic']}")

    def add_test(name: str) -> Element:
        return SubElement(suite, "testcase", classname=f"bgrules.{report['topic']}", name=name)

    tests = {each["rule"]: add_test(each["rule"]) for each in report["rules"]}
    for each in report["rules"]:
        if each["verdict"] == "not_shown":
            message = "Not shown: no case needs it, or one that does was answered wrongly."
            SubElement(tests[each["rule"]], "skipped", message=message)
    for fault in report["faults"]:
        test = tests[fault["rule"]] if fault["rule"] else add_test("no single rule")
        SubElement(test, "failure", message=fault["summary"]).text = "\n".join(fault_lines(fault))
    if report["hint"]:
        SubElement(add_test("layout"), "failure", message=report["hint"]["message"])
    if report["not_answered"]:
        first = report["not_answered"][0]
        error = SubElement(add_test("answers"), "error", message=first["message"])
        error.text = "\n".join(failures_as_text(report))
    counted = {"failures": "*/failure", "errors": "*/error", "skipped": "*/skipped"}
    for name, path in {"tests": "testcase", **counted}.items():
        suite.set(name, str(len(suite.findall(path))))
    document: bytes = tostring(suite, encoding="utf-8", xml_declaration=True)
    return document + b"\n"
