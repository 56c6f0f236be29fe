import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.AccountsApi;
import org.openapitools.client.api.FleetsApi;
import org.openapitools.client.api.LobbyApi;
import org.openapitools.client.api.SessionsApi;
import org.openapitools.client.api.ShotsApi;
import org.openapitools.client.model.BotLevel;
import org.openapitools.client.model.FleetRequest;
import org.openapitools.client.model.Game;
import org.openapitools.client.model.GameRequest;
import org.openapitools.client.model.Problem;
import org.openapitools.client.model.RefreshRequest;
import org.openapitools.client.model.Session;
import org.openapitools.client.model.ShotRequest;

/** Plays a whole game against a bot through openapi-generator. docs/clients.md has the commands. */
public final class Play {
    private Play() {}

    public static void main(String[] args) throws Exception {
        ApiClient api = new ApiClient();
        api.updateBaseUri(args.length > 0 ? args[0] : "http://127.0.0.1:8080");
        Session guest = new AccountsApi(api).createGuest();

        // An app does this whenever it gets a 401.
        Session session = new SessionsApi(api).refreshSession(new RefreshRequest().refreshToken(guest.getRefreshToken()));
        api.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + session.getAccessToken()));

        Game game = new LobbyApi(api).createGame(null, new GameRequest().bot(BotLevel.EASY));
        ShotsApi shots = new ShotsApi(api);
        try {
            shots.fire(game.getId(), new ShotRequest().at("A-1"));
        } catch (ApiException refusal) {
            Problem problem = api.getObjectMapper().readValue(refusal.getResponseBody(), Problem.class);
            System.out.println("Too early: " + problem.getCode());
        }

        game = new FleetsApi(api).placeFleet(game.getId(), new FleetRequest().auto(true));
        while (game.getYourTurn()) {
            int cell = String.join("", game.getOpponent().getGrid()).indexOf('.');
            String at = (char) ('A' + cell / 10) + "-" + (cell % 10 + 1);
            game = shots.fire(game.getId(), new ShotRequest().at(at)).getGame();
        }
        System.out.println("Winner: " + game.getOutcome().getWinner() + ", after " + game.getShotCount() + " shots");
    }
}
