#include "tests/network/simulation.h"

namespace sowstone::test {

using namespace std::chrono_literals;
using namespace network;

Simulation::Simulation(const Setup& setup, Time oneWayDelay, unsigned seed) : delay(oneWayDelay), m_random(seed)
{
    for (Machine* machine : {&host, &guest}) {
        const bool hosts = machine == &host;
        const StoredGame stored =
            *setup.game({.name = "Ada", .remote = !hosts}, {.name = "Bo", .remote = hosts});
        machine->replica.emplace(stored, LinkState{.id = QString(32, 'a'), .hosts = hosts}, now);
        machine->library[0] = machine->replica->stored();
        machine->saved = machine->replica->report();
    }
    runUntil([this] { return host->isConnected() && guest->isConnected(); }, 1min);
}

void Simulation::run(Time duration)
{
    runUntil([] { return false; }, duration);
}

bool Simulation::runUntil(const std::function<bool()>& condition, Time limit)
{
    for (const Time end = now + limit; now < end && !condition();) {
        // What a player has just done is saved first, as of the moment at which they did it.
        for (Machine* machine : {&host, &guest}) {
            if (machine->replica && machine->replica->report() != machine->saved) {
                save(*machine);
            }
        }
        now += step;
        connectIfPossible();
        work(host);
        work(guest);
    }
    return condition();
}

void Simulation::reset()
{
    unlink(host);
    unlink(guest);
}

void Simulation::kill(Machine& machine, Time duration)
{
    unlink(machine);
    machine.replica.reset();
    machine.writing.clear();
    suspend(machine, duration);
}

void Simulation::connectIfPossible()
{
    const auto isReady = [this](const Machine& machine) {
        return machine.replica && now >= machine.asleepUntil;
    };
    if (!guest.linked && now >= m_cutUntil && isReady(host) && isReady(guest) && !refusal) {
        reset();
        host.linked = guest.linked = true;
        host.lastHeard = guest.lastHeard = now;
    }
}

void Simulation::work(Machine& machine)
{
    if (now < machine.asleepUntil) {
        machine.lastHeard += step;
        return;
    }
    if (!machine.replica) {
        restart(machine);
        return;
    }
    machine->advance(now);
    while (!machine.inbox.empty() && machine.inbox.front().first <= now && now >= m_cutUntil) {
        const Message message = std::move(machine.inbox.front().second);
        machine.inbox.pop_front();
        machine.lastHeard = now;
        if (const auto* beat = std::get_if<Heartbeat>(&message)) {
            machine->receive(*beat);
        } else if (const auto merged = machine->receive(std::get<Report>(message)); !merged) {
            refusal = merged.error();
            reset();
        }
    }
    if (machine.linked && now - machine.lastHeard > 8s) {
        unlink(machine);
    }
    if (machine->report() != machine.saved || now - machine.savedAt >= 5s) {
        save(machine);
    }
    for (; !machine.writing.empty() && std::get<Time>(machine.writing.front()) <= now;
         machine.writing.pop_front()) {
        machine.library[std::get<int>(machine.writing.front())] = std::get<StoredGame>(machine.writing.front());
    }
    if (machine.linked && machine.writing.empty() && machine.sent != machine.saved) {
        machine.sent = machine.saved;
        send(machine, machine.saved);
    }
    if (machine->isConnected() && machine.sent == machine.saved && now % heartbeatInterval < step) {
        send(machine, machine->heartbeat());
    }
}

void Simulation::restart(Machine& machine) const
{
    if (const auto link = LinkState::read(machine.library.last().link)) {
        machine.replica.emplace(machine.library.last(), *link, now);
        machine->addTimeApart(now - machine.savedAt);
        save(machine);
    }
}

void Simulation::save(Machine& machine) const
{
    machine.saved = machine->report();
    machine.savedAt = now;
    machine.writing.emplace_back(now + machine.diskDelay, machine.saved.terms.game, machine->stored());
}

void Simulation::send(Machine& machine, Message message)
{
    if (machine.tamper) {
        machine.tamper(message);
    }
    if (Machine& receiver = other(machine); receiver.linked) {
        const Time arrival = now + delay + Time(m_random() % (jitter.count() + 1));
        receiver.inbox.emplace_back(arrival, std::move(message));
    }
}

void Simulation::unlink(Machine& machine) const
{
    machine.linked = false;
    machine.inbox.clear();
    machine.sent.reset();
    if (machine.replica) {
        machine->advance(now < machine.asleepUntil ? Time(machine->heartbeat().sent) : now);
        machine->disconnect();
    }
}

} // namespace sowstone::test
