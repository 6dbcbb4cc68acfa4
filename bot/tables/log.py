"""Reading a table's journal."""

from bot.rules.adventure.running import WhisperKept
from bot.rules.journal import Entry
from bot.rules.values import UserId
from bot.tables.faults import as_refusals
from bot.tables.record import Address, decode_entry
from bot.tables.tables import Tables


class Log:
    """The journal as one viewer may see it. Entries are numbered after that filter."""

    def __init__(self, tables: Tables, address: Address, *, for_gm: bool) -> None:
        self._store = tables.store
        self._channel_id = address.channel_id
        self._for_gm = for_gm

    async def length(self) -> int:
        with as_refusals():
            return await self._store.count_entries(self._channel_id, public_only=not self._for_gm)

    async def entries(self, start: int, stop: int) -> list[Entry]:
        with as_refusals():
            rows = await self._store.entries(
                self._channel_id, public_only=not self._for_gm, offset=start, limit=stop - start
            )
        entries = [decode_entry(row.entry) for row in rows]
        return entries if self._for_gm else [entry.but(secrets=()) for entry in entries]


async def whisper_for(tables: Tables, address: Address, serial: int, member: UserId) -> str | None:
    """Its text, if it was to this member or they are a GM, and it is still kept."""
    record = await tables.read(address)
    with as_refusals():
        row = await tables.store.entry(address.channel_id, record.whispers.get(serial, 0))
    for secret in decode_entry(row.entry).secrets if row else ():
        if isinstance(secret, WhisperKept) and member in (*secret.members, *record.table.gms):
            return secret.text
    return None
