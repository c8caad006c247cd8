/* Time, the tick, events, task priority levels and the watchdog, as edk2 has them. */
#include "tests/firmware/fake/inside.h"
#include "uefi/timer_arch.h"

enum { MOST_EVENTS = 256, UNIT_NS = 100 };

typedef struct Event {
    bool open, programs, signalled, queued, armed;
    UINT32 type;
    EFI_TPL level;
    EFI_EVENT_NOTIFY notify;
    void *context;
    uint64_t due_ns, period_ns;
} Event;

static Event events[MOST_EVENTS]; /* None is used twice, so that a closed one stays known. */
static int32_t event_count, queued_count;
static EFI_TPL level = TPL_APPLICATION;
static uint64_t tick_ns, asked_tick_ns, next_tick_ns, watchdog_due_ns;
static uint64_t ticked_ns; /* The firmware's own time, which loses each tick that it misses. */

static void dispatch(void) {
    while (queued_count) {
        Event *best = NULL;
        for (Event *event = events; event < events + event_count; event++)
            if (event->queued && event->level > (best ? best->level : level))
                best = event;
        if (!best)
            return;
        best->queued = false;
        queued_count--;
        EFI_TPL before = level;
        level = best->level;
        best->notify(best, best->context);
        require(level == best->level, "an event's function changed the TPL");
        level = before;
    }
}

void event_signal(EFI_EVENT signalled) {
    Event *event = signalled;
    if (!(event->type & EVT_NOTIFY_SIGNAL)) {
        event->signalled = true;
    } else if (event->open && !event->queued) {
        event->queued = true;
        queued_count++;
    }
}

static void tick(void) {
    next_tick_ns += ((seen.now_ns - next_tick_ns) / tick_ns + 1) * tick_ns;
    ticked_ns += asked_tick_ns;
    seen.ticks++;
    require(!watchdog_due_ns || seen.now_ns < watchdog_due_ns, "the watchdog reset the PC");
    for (Event *event = events; event < events + event_count; event++)
        if (event->armed && event->due_ns <= ticked_ns) {
            event->armed = event->period_ns;
            event->due_ns += event->period_ns;
            if (event->due_ns < ticked_ns)
                event->due_ns = ticked_ns;
            event_signal(event);
        }
}

void time_pass(uint64_t ns) {
    uint64_t end = seen.now_ns + ns;
    for (;;) {
        dispatch();
        uint64_t next = next_tick_ns < turn_ends_ns ? next_tick_ns : turn_ends_ns;
        if (next > end)
            break;
        if (next > seen.now_ns)
            seen.now_ns = next;
        if (next == next_tick_ns)
            tick();
        else
            turn_offer();
    }
    if (end > seen.now_ns)
        seen.now_ns = end;
}

void pc_freeze(uint64_t ns) {
    seen.now_ns += ns;
}

EFI_TPL level_raise(EFI_TPL to) {
    EFI_TPL before = level;
    require(to >= level && to <= TPL_HIGH_LEVEL, "RaiseTPL from %d to %d", (int)level, (int)to);
    level = to;
    return before;
}

void level_restore(EFI_TPL to) {
    require(to <= level && to >= TPL_APPLICATION, "RestoreTPL from %d to %d", (int)level, (int)to);
    level = to;
    dispatch();
}

static EFI_TPL EFIAPI raise_tpl(EFI_TPL to) {
    call_begin("RaiseTPL", TPL_HIGH_LEVEL);
    return level_raise(to);
}

static void EFIAPI restore_tpl(EFI_TPL to) {
    call_begin("RestoreTPL", TPL_HIGH_LEVEL);
    level_restore(to);
}

static Event *event_new(Event event) {
    require(event_count < MOST_EVENTS, "too many events");
    events[event_count] = event;
    return &events[event_count++];
}

EFI_EVENT event_add(EFI_TPL at, EFI_EVENT_NOTIFY notify, uint64_t period_ns) {
    return event_new((Event){.open = true,
                             .armed = period_ns,
                             .type = notify ? EVT_NOTIFY_SIGNAL : 0,
                             .level = at,
                             .notify = notify,
                             .due_ns = period_ns,
                             .period_ns = period_ns});
}

void event_check(EFI_EVENT event, const char *call) {
    uintptr_t offset = (uintptr_t)event - (uintptr_t)events;
    require(offset < sizeof events && ((Event *)event)->open, "%s on no open event", call);
}

static EFI_STATUS EFIAPI create_event(UINT32 type, EFI_TPL at, EFI_EVENT_NOTIFY notify,
                                      void *context, EFI_EVENT *created) {
    *created = (EFI_EVENT)0xAFAFAFAF;
    if (call_fails("CreateEvent", TPL_NOTIFY))
        return EFI_OUT_OF_RESOURCES;
    require(!(type & EVT_NOTIFY_SIGNAL) || (notify && (at == TPL_CALLBACK || at == TPL_NOTIFY)),
            "CreateEvent with wrong arguments");
    seen.allocations++;
    *created = event_new(
        (Event){true, true, .type = type, .level = at, .notify = notify, .context = context});
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI set_timer(EFI_EVENT timer, EFI_TIMER_DELAY kind, UINT64 units) {
    bool fails = call_fails("SetTimer", TPL_NOTIFY);
    event_check(timer, "SetTimer");
    Event *event = timer;
    require(event->type & EVT_TIMER, "SetTimer on an event that is no timer");
    if (fails)
        return EFI_DEVICE_ERROR;
    event->armed = kind != TimerCancel;
    event->due_ns = ticked_ns + units * UNIT_NS;
    event->period_ns = kind == TimerPeriodic ? units * UNIT_NS + !units : 0;
    return EFI_SUCCESS;
}

static bool take_signal(EFI_EVENT waited, const char *call) {
    event_check(waited, call);
    Event *event = waited;
    bool signalled = event->signalled;
    event->signalled = false;
    return signalled;
}

static EFI_STATUS EFIAPI check_event(EFI_EVENT event) {
    if (call_fails("CheckEvent", TPL_NOTIFY))
        return EFI_DEVICE_ERROR;
    return take_signal(event, "CheckEvent") ? EFI_SUCCESS : EFI_NOT_READY;
}

static EFI_STATUS EFIAPI wait_for_event(UINTN count, EFI_EVENT *list, UINTN *index) {
    if (call_fails("WaitForEvent", TPL_APPLICATION))
        return EFI_UNSUPPORTED;
    for (;;) {
        bool can_end = false;
        for (*index = 0; *index < count; ++*index) {
            if (take_signal(list[*index], "WaitForEvent"))
                return EFI_SUCCESS;
            can_end |= ((Event *)list[*index])->armed && tick_ns;
        }
        require(can_end, "WaitForEvent would wait for ever");
        uint64_t nap_ns = next_tick_ns > seen.now_ns ? next_tick_ns - seen.now_ns : 0;
        seen.asleep_ns += nap_ns;
        time_pass(nap_ns);
    }
}

static EFI_STATUS EFIAPI close_event(EFI_EVENT closed) {
    call_begin("CloseEvent", TPL_NOTIFY);
    event_check(closed, "CloseEvent");
    Event *event = closed;
    queued_count -= event->queued;
    event->open = event->armed = event->queued = false;
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI stall(UINTN us) {
    if (call_fails("Stall", TPL_HIGH_LEVEL))
        return EFI_DEVICE_ERROR;
    time_pass(us * 10 * (uint64_t)pc.stall_percent);
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI set_watchdog(UINTN seconds, UINT64 code, UINTN size, CHAR16 *data) {
    (void)code, (void)size, (void)data;
    if (call_fails("SetWatchdogTimer", TPL_HIGH_LEVEL))
        return EFI_DEVICE_ERROR;
    watchdog_due_ns = seconds ? seen.now_ns + MS(1000) * seconds : 0;
    return EFI_SUCCESS;
}

static void set_tick(uint64_t ns) {
    asked_tick_ns = ns;
    tick_ns = ns && ns < pc.shortest_tick_ns ? pc.shortest_tick_ns : ns;
    next_tick_ns = tick_ns ? seen.now_ns + tick_ns : UINT64_MAX;
}

static EFI_STATUS EFIAPI set_period(TimerArch *self, UINT64 units) {
    (void)self;
    if (call_fails("SetTimerPeriod", TPL_NOTIFY))
        return EFI_DEVICE_ERROR;
    set_tick(units * UNIT_NS);
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI get_period(TimerArch *self, UINT64 *units) {
    (void)self;
    if (call_fails("GetTimerPeriod", TPL_NOTIFY))
        return EFI_DEVICE_ERROR;
    *units = asked_tick_ns / UNIT_NS;
    return EFI_SUCCESS;
}

void events_start(void) {
    static TimerArch arch = {.set_period = set_period, .get_period = get_period};
    fake_boot.RaiseTPL = raise_tpl;
    fake_boot.RestoreTPL = restore_tpl;
    fake_boot.CreateEvent = create_event;
    fake_boot.SetTimer = set_timer;
    fake_boot.CheckEvent = check_event;
    fake_boot.WaitForEvent = wait_for_event;
    fake_boot.CloseEvent = close_event;
    fake_boot.Stall = stall;
    fake_boot.SetWatchdogTimer = set_watchdog;
    set_tick(pc.tick_ns);
    watchdog_due_ns = pc.watchdog_ns;
    if (!pc.no_timer_arch)
        protocol_add(NULL, &TIMER_ARCH_GUID, &arch);
}

void events_audit(void) {
    for (int32_t index = 0; index < event_count; index++)
        require(!events[index].open || !events[index].programs, "left behind: an event");
    require(asked_tick_ns == pc.tick_ns || call_failures("SetTimerPeriod") > 1,
            "left behind: another tick");
}
