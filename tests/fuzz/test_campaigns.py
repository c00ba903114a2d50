"""The fuzzers can fail: each kind of fault is planted in a reader, and must be reported."""

import signal
from functools import partial

import pytest
from fuzz import campaigns, test_codes, test_packs, test_records

from spacetable.core import deal_codes, documents
from spacetable.packs import archives

NEEDS_TIMER = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="this system has no such timer")


def first_fault(fuzzer, **limits):
    return next(fault for seed in range(200) for fault in campaigns.faults_of(fuzzer, [seed], **limits)[0])


def test_an_exception_that_gets_out_is_found(monkeypatch):
    monkeypatch.setattr(archives, "_DAMAGE", ())
    assert "BadZipFile" in first_fault(test_packs.archives)


def test_a_message_that_is_not_plain_is_found(monkeypatch):
    monkeypatch.setattr(deal_codes, "quoted", str)
    assert "check_message" in first_fault(test_codes.codes)


def test_a_game_that_does_not_come_back_from_its_record_is_found(monkeypatch):
    whole = documents.encode_document
    monkeypatch.setattr(documents, "encode_document", lambda record: whole({**record, "moves": []}))
    assert "check_reopens" in first_fault(partial(test_records.steps, "star-architect"))


@NEEDS_TIMER
def test_a_hang_is_found(monkeypatch):
    def for_ever(*_):
        while True:
            pass

    monkeypatch.setattr(documents, "parse_document", for_ever)
    assert "Hang" in first_fault(lambda luck: test_records.opens(luck, b"{}"), patience=0.01)
