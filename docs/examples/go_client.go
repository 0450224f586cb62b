// A whole match through OpenAPI Generator's Go client, generated into ./bgrules: go run . URL
package main

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"log"
	"os"

	"example/bgrules"
)

var ctx = context.Background()

// The app's opening array.
var start = []int32{2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2}
var frame = bgrules.Frame{Start: start, FirstPoint: 0}

func main() {
	configuration := bgrules.NewConfiguration()
	configuration.Servers = bgrules.ServerConfigurations{{URL: os.Args[1]}}
	client := bgrules.NewAPIClient(configuration)
	playMatch(client)
	judgeInOwnNumbers(client)
	readRefusal(client)
}

func must[T any](answer T, _ any, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return answer
}

// A player's client: double while the cube is centred, take, and play the first move.
func decide(view bgrules.MatchView) bgrules.MatchAction {
	graph, position := view.Next.Get(), view.Position.Get()
	switch {
	case graph != nil:
		move := bgrules.MoveAction{Type: "move", Steps: []bgrules.FixedStepInput{}}
		for node := graph.Nodes[0]; len(node.Next) > 0; node = graph.Nodes[node.Next[0].Node] {
			move.Steps = append(move.Steps, bgrules.FixedStepInput{From: node.Next[0].From, Die: &node.Next[0].Die})
		}
		return bgrules.MoveActionAsMatchAction(&move)
	case view.Awaiting.Get().Actions[0] == "ready":
		return bgrules.ReadyActionAsMatchAction(bgrules.NewReadyAction("ready"))
	case position.Cube.Offer != nil:
		return bgrules.CubeActionAsMatchAction(bgrules.NewCubeAction(bgrules.CUBEACTIONTYPE_TAKE))
	case position.Cube.Owner.Get() == nil:
		return bgrules.CubeActionAsMatchAction(bgrules.NewCubeAction(bgrules.CUBEACTIONTYPE_DOUBLE))
	}
	return bgrules.RollActionAsMatchAction(bgrules.NewRollAction("roll"))
}

func playMatch(client *bgrules.APIClient) {
	random := make([]byte, 32)
	if _, err := rand.Read(random); err != nil {
		log.Fatal(err)
	}
	key := hex.EncodeToString(random)
	settings := bgrules.MatchRequest{Key: key, Frame: &frame, Clock: bgrules.NewClockSettings(600)}
	settings.SetLength(7)
	match := must(client.MatchesAPI.StartMatch(ctx).MatchRequest(settings).Execute())
	for match.View.Awaiting.Get() != nil {
		match = must(client.MatchesAPI.ApplyMessage(ctx).MatchActionRequest(bgrules.MatchActionRequest{
			Key:     key,
			State:   match.State,
			Player:  match.View.Awaiting.Get().Player,
			Message: bgrules.MatchMessage{Number: match.View.Number, Action: decide(match.View)},
		}).Execute())
	}
	result := match.View.Result.Get()
	fmt.Println("a match to", result.Match.Get().Length, "is won by", result.Reason)
}

func judgeInOwnNumbers(client *bgrules.APIClient) {
	for _, to := range []int32{11, 5} {
		verdict := must(client.FixedAPI.ValidateFixedMove(ctx).FixedValidateRequest(bgrules.FixedValidateRequest{
			Frame: frame,
			Board: bgrules.FixedBoard{Points: start},
			Turn:  bgrules.PLAYER_BLACK,
			Dice:  []int32{6, 5},
			Steps: []bgrules.FixedStepInput{{From: 0, To: bgrules.PtrInt32(to)}},
		}).Execute())
		if verdict.Legal {
			fmt.Println("legal:", verdict.Move.Notation)
		} else {
			fmt.Println(verdict.Reason.Code, "at", verdict.Reason.Facts.GetPoint())
		}
	}
}

func readRefusal(client *bgrules.APIClient) {
	id := "4HPwATDgc/ABMA"
	double := bgrules.CubeActionAsAction(bgrules.NewCubeAction(bgrules.CUBEACTIONTYPE_DOUBLE))
	request := bgrules.NewActionRequest(bgrules.StringAsPositionOrId(&id), bgrules.PLAYER_WHITE, double)
	_, _, err := client.GamesAPI.ApplyAction(ctx).ActionRequest(*request).Execute()
	var refusal *bgrules.GenericOpenAPIError
	if errors.As(err, &refusal) {
		problem := refusal.Model().(bgrules.Problem)
		fmt.Println(problem.Code+": it is for", problem.Facts.GetPlayer())
	}
}
