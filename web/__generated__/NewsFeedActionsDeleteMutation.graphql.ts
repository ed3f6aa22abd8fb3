/**
 * @generated SignedSource<<97bbd02306423f4a6f15a90f99f917a0>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type NewsFeedActionsDeleteMutation$variables = {
  id: string;
};
export type NewsFeedActionsDeleteMutation$data = {
  readonly newsFeedDelete: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type NewsFeedActionsDeleteMutation = {
  response: NewsFeedActionsDeleteMutation$data;
  variables: NewsFeedActionsDeleteMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "id"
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
            "name": "id",
            "variableName": "id"
          }
        ],
        "kind": "ObjectValue",
        "name": "input"
      }
    ],
    "concreteType": "NewsFeedDeletePayload",
    "kind": "LinkedField",
    "name": "newsFeedDelete",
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
    "name": "NewsFeedActionsDeleteMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "NewsFeedActionsDeleteMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "83fd95157eb2015a8549acbf2a58eab1",
    "id": null,
    "metadata": {},
    "name": "NewsFeedActionsDeleteMutation",
    "operationKind": "mutation",
    "text": "mutation NewsFeedActionsDeleteMutation(\n  $id: ID!\n) {\n  newsFeedDelete(input: {id: $id}) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "791f53e908320597f218f7473291f026";

export default node;
