/**
 * @generated SignedSource<<0c2c29f150d1f0c9bb923fade4f69a55>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type NewsFeedActionsRefreshMutation$variables = {
  id: string;
};
export type NewsFeedActionsRefreshMutation$data = {
  readonly newsFeedRefresh: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type NewsFeedActionsRefreshMutation = {
  response: NewsFeedActionsRefreshMutation$data;
  variables: NewsFeedActionsRefreshMutation$variables;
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
    "concreteType": "NewsFeedPayload",
    "kind": "LinkedField",
    "name": "newsFeedRefresh",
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
    "name": "NewsFeedActionsRefreshMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "NewsFeedActionsRefreshMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "aaf545bdd398d1efebffc28ddac9a617",
    "id": null,
    "metadata": {},
    "name": "NewsFeedActionsRefreshMutation",
    "operationKind": "mutation",
    "text": "mutation NewsFeedActionsRefreshMutation(\n  $id: ID!\n) {\n  newsFeedRefresh(input: {id: $id}) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "fac0463d473c5c2ababa84da713a4646";

export default node;
