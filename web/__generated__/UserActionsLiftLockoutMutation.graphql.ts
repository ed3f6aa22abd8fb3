/**
 * @generated SignedSource<<4e92457f7a3360c0a10532405745fd96>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type UserActionInput = {
  id: string;
};
export type UserActionsLiftLockoutMutation$variables = {
  input: UserActionInput;
};
export type UserActionsLiftLockoutMutation$data = {
  readonly userLockoutLift: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type UserActionsLiftLockoutMutation = {
  response: UserActionsLiftLockoutMutation$data;
  variables: UserActionsLiftLockoutMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "UserPayload",
    "kind": "LinkedField",
    "name": "userLockoutLift",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "UserError",
        "kind": "LinkedField",
        "name": "userErrors",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "message",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "UserActionsLiftLockoutMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "UserActionsLiftLockoutMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "5ada86218b6a43a816e4b7875b9569a0",
    "id": null,
    "metadata": {},
    "name": "UserActionsLiftLockoutMutation",
    "operationKind": "mutation",
    "text": "mutation UserActionsLiftLockoutMutation(\n  $input: UserActionInput!\n) {\n  userLockoutLift(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "7167940f67ac378af7df4d03743cc62a";

export default node;
