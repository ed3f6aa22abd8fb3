/**
 * @generated SignedSource<<e1e1d892543d21487a9a556d6c1fd400>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type NewsFeedCreateInput = {
  name: string;
  url: string;
};
export type NewsFeedsScreenAddMutation$variables = {
  input: NewsFeedCreateInput;
};
export type NewsFeedsScreenAddMutation$data = {
  readonly newsFeedCreate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type NewsFeedsScreenAddMutation = {
  response: NewsFeedsScreenAddMutation$data;
  variables: NewsFeedsScreenAddMutation$variables;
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
    "concreteType": "NewsFeedPayload",
    "kind": "LinkedField",
    "name": "newsFeedCreate",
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
            "name": "field",
            "storageKey": null
          },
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
    "name": "NewsFeedsScreenAddMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "NewsFeedsScreenAddMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "11c7b18e4d98bb5b041dbf4a49bf17bc",
    "id": null,
    "metadata": {},
    "name": "NewsFeedsScreenAddMutation",
    "operationKind": "mutation",
    "text": "mutation NewsFeedsScreenAddMutation(\n  $input: NewsFeedCreateInput!\n) {\n  newsFeedCreate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "9d76de964efca83c4e183042dac0d6fe";

export default node;
