/**
 * @generated SignedSource<<01fad255c64210c6dc7fd97b2b1d046e>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type confirmationsUnlinkMutation$variables = {
  userId: string;
};
export type confirmationsUnlinkMutation$data = {
  readonly vipLoginUnlink: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type confirmationsUnlinkMutation = {
  response: confirmationsUnlinkMutation$data;
  variables: confirmationsUnlinkMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "userId"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "fields": [
          {
            "kind": "Variable",
            "name": "userId",
            "variableName": "userId"
          }
        ],
        "kind": "ObjectValue",
        "name": "input"
      }
    ],
    "concreteType": "VipLoginUnlinkPayload",
    "kind": "LinkedField",
    "name": "vipLoginUnlink",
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
    "name": "confirmationsUnlinkMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "confirmationsUnlinkMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "5578da841741a7debd7ec7b2bbbefbd4",
    "id": null,
    "metadata": {},
    "name": "confirmationsUnlinkMutation",
    "operationKind": "mutation",
    "text": "mutation confirmationsUnlinkMutation(\n  $userId: ID!\n) {\n  vipLoginUnlink(input: {userId: $userId}) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "f4b7a9c8b7c14285eb44b355098e6e0b";

export default node;
