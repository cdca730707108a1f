#pragma once

#include "app/protocol/wire.h"

#include <QDeadlineTimer>
#include <QTcpServer>

#include <list>

namespace sowstone::link {

/// A host's open port. It lets through only the one guest, and turns all others away.
class Doorway : public QObject {
    Q_OBJECT

public:
    explicit Doorway(QObject* parent = nullptr);

    /// With port 0 it takes any. Returns the port, or a sentence.
    tl::expected<quint16, QString> open(const QHostAddress& address, quint16 port);
    void close();
    /// Once there is a `token`, only its holder gets in.
    void expect(const QString& code, const QString& token);
    /// Whether someone without a code may ask, through `knockerChanged`.
    void setAsksConsent(bool asks) { m_asksConsent = asks; }

    /// The name of whoever waits for `answer`; empty if nobody does.
    [[nodiscard]] QString knocker() const;
    void answer(bool consents);

    /// Is given each connection that has been let in.
    std::function<void(Wire::Pointer, const Hello&)> onAdmitted;

signals:
    void knockerChanged();

private:
    struct Stranger {
        Wire::Pointer wire;
        QString origin;
        std::optional<Hello> asking{};
    };
    struct Tries {
        int wrong = 0;
        QDeadlineTimer nextAllowed{};
    };
    using Strangers = std::list<Stranger>;

    void accept();
    void hear(Strangers::iterator stranger, const Message& message);
    void admit(Strangers::iterator stranger, const Hello& hello);
    void turnAway(Strangers::iterator stranger, Refusal refusal);

    QTcpServer m_server;
    QString m_code;
    QString m_token;
    bool m_asksConsent = false;
    Strangers m_strangers;
    QHash<QString, Tries> m_tries; // by origin
};

} // namespace sowstone::link
