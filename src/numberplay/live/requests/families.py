"""A family's requests. No path names a family: each reaches only the one that its key opens."""

from functools import partial

from msgspec.structs import replace

from numberplay.engine.entry import Response
from numberplay.engine.refusals import Refused
from numberplay.family import children, file, keys
from numberplay.family.carrying import OldMemory, carry_over
from numberplay.family.going_on import next_table
from numberplay.family.household import Household
from numberplay.family.kits import MOST_KIT_BYTES, with_kits
from numberplay.family.progress import ChildProgress, progress_of
from numberplay.family.refusals import FamilyReason
from numberplay.family.views import FamilyView, family_view
from numberplay.live.families import messages, pairing
from numberplay.live.families.stored import Found, open_with
from numberplay.live.requests.call import Call, Route

KEY_HEADER = "X-Family-Key"


def _key_id(call: Call) -> str:
    return keys.family_id(call.header(KEY_HEADER))


async def _opened(call: Call) -> Found:
    return await open_with(call.service.store, _key_id(call))


async def family_of(call: Call) -> str:
    return (await _opened(call)).family


async def loaded(call: Call) -> Found:
    return await call.service.families.load(await family_of(call))


def today_for(call: Call, household: Household) -> int:
    return household.day_at(call.service.clock.now_ms())


async def _admitted(call: Call) -> str:
    """For a request that may be the first to store anything under its key."""
    found = await _opened(call)
    if not found.version:
        call.admit_opening()
    return found.family


def _view(found: Found) -> FamilyView:
    return family_view(found.household, stored=found.version > 0)


async def open_family(call: Call) -> FamilyView:
    """A key that has nothing stored under it opens an empty family, and stores nothing."""
    offset = (await call.message(messages.OpenFamily)).utc_offset_min
    found = await loaded(call)
    if found.version and found.household.utc_offset_min != offset:
        found = await call.service.families.change(
            found.family, lambda old: replace(old.household, utc_offset_min=offset)
        )
    return _view(found)


async def add_child(call: Call) -> FamilyView:
    wish = await call.message(messages.NewChild)

    def add(found: Found) -> Household:
        if found.household.find(wish.id):
            return found.household
        household = replace(found.household, utc_offset_min=wish.utc_offset_min)
        child = children.new_child(found.family, wish.id, wish.name, wish.creature)
        today = today_for(call, household)
        return household.with_child(children.changed(child, wish.changes, today))

    return _view(await call.service.families.change(await _admitted(call), add))


async def change_child(call: Call) -> FamilyView:
    wish = await call.message(messages.ChangeChild)

    def change(found: Found) -> Household:
        child, today = found.household.child(wish.child), today_for(call, found.household)
        return found.household.with_child(children.changed(child, wish.changes, today))

    return _view(await call.service.families.change(await family_of(call), change))


async def merge_children(call: Call) -> FamilyView:
    wish, family = await call.message(messages.MergeTwo), await family_of(call)
    return _view(await call.service.families.merge_children(family, wish.kept, wish.other))


async def delete_child(call: Call) -> FamilyView:
    wish = await call.message(messages.OneChild)
    return _view(await call.service.families.delete_child(await family_of(call), wish.child))


async def delete_family(call: Call) -> FamilyView:
    await call.service.families.delete(await family_of(call))
    return family_view(Household(), stored=False)


async def child_progress(call: Call) -> ChildProgress:
    wish = await call.message(messages.OneChild)
    household = (await loaded(call)).household
    return progress_of(household.child(wish.child), today_for(call, household))


async def go_on(call: Call) -> messages.GoingOn:
    wish, families = await call.message(messages.GoOn), call.service.families
    found = await loaded(call)
    child = found.household.child(wish.child)
    today = today_for(call, found.household)
    if room := await families.unfinished_room(found, child, wish.token):
        code = room.code
    elif table := next_table(child, today, call.service.random):
        call.admit_opening()
        code = await families.open_table(found, [child], table, wish.token)
    else:
        return messages.GoingOn(None)
    call.found(code)
    return messages.GoingOn(code)


async def change_kits(call: Call) -> FamilyView:
    wish = await call.message(messages.ChangeKits, MOST_KIT_BYTES)
    found = await call.service.families.change(
        await _admitted(call), lambda old: with_kits(old.household, wish.added, wish.removed)
    )
    return _view(found)


async def carry(call: Call) -> FamilyView:
    memory, service = await call.message(OldMemory, MOST_KIT_BYTES), call.service
    found = await service.families.change(
        await _admitted(call),
        lambda old: carry_over(old.household, old.family, memory, service.random),
    )
    return _view(found)


async def save_file(call: Call) -> Response:
    found = await loaded(call)
    written = await call.aside(partial(file.write_file, found.household))
    return Response(written, file_name="numberplay-family.json")


async def open_file(call: Call) -> FamilyView:
    family = (await loaded(call)).family
    call.admit_opening()  # Even for a guest who has a family, as a file may be megabytes.
    sent = await call.aside(partial(file.read_file, await call.body(file.LARGEST_FILE)))
    found = await call.service.families.change(
        family, lambda old: file.open_into(old.household, old.family, sent)
    )
    return _view(found)


async def offer_pairing(call: Call) -> messages.PairingCode:
    service = call.service
    if not (await _opened(call)).version:
        raise Refused(FamilyReason.UNKNOWN_FAMILY)
    now_ms = service.clock.now_ms()
    code = await pairing.new_pairing(service.store, service.random, now_ms, _key_id(call))
    return messages.PairingCode(code, keys.PAIRING_MINUTES)


async def join_family(call: Call) -> FamilyView:
    wish, service, own = await call.message(messages.JoinFamily), call.service, _key_id(call)
    await loaded(call)
    await pairing.join(service.store, service.counts, service.clock.now_ms(), own, wish.secret)
    return _view(await service.families.load(own))


async def shut_others_out(call: Call) -> FamilyView:
    """A page that wants a new key joins with it first, so a lost answer locks nobody out."""
    step = partial(pairing.with_one_key, _key_id(call))
    return _view(await call.service.families.change(await family_of(call), step))


ROUTES = [
    Route("POST", "family", open_family),
    Route("DELETE", "family", delete_family),
    Route("POST", "family/children", add_child, creates=True),
    Route("POST", "family/change", change_child),
    Route("POST", "family/merge", merge_children),
    Route("POST", "family/forget", delete_child),
    Route("POST", "family/progress", child_progress),
    Route("POST", "family/go-on", go_on),
    Route("POST", "family/kits", change_kits),
    Route("POST", "family/carry-over", carry),
    Route("GET", "family/file", save_file, large=True),
    Route("POST", "family/file", open_file),
    Route("POST", "family/pairing", offer_pairing, creates=True),
    Route("POST", "family/join", join_family),
    Route("POST", "family/only-key", shut_others_out),
]
