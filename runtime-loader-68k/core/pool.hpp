// A pool of records of one type. Those that are free form a list through their `next` member.
#pragma once

#include <span>

namespace wild::engine {

template <class Record>
struct Pool {
    Record* free;

    /// Returns a record that is not initialised, or null if none is left.
    Record* take() {
        Record* const record = free;
        if (record != nullptr)
            free = record->next;
        return record;
    }

    void give(Record* record) {
        record->next = free;
        free = record;
    }

    /// Adds records to the pool, so that they are taken in the order of their addresses.
    void fill(std::span<Record> records) {
        Record* record = records.data() + records.size();
        while (record != records.data()) {
            --record;
            give(record);
        }
    }

    /// Takes the records for which `test` is true out of a list, and gives them back to the pool.
    template <class Test>
    void release_if(Record*& list, const Test& test) {
        Record** link = &list;
        while (Record* const record = *link) {
            if (test(*record)) {
                *link = record->next;
                give(record);
            } else {
                link = &record->next;
            }
        }
    }

    /// Gives a whole list back to the pool.
    void release_all(Record*& list) {
        release_if(list, [](const Record&) { return true; });
    }
};

} // namespace wild::engine
