/**
 * @generated SignedSource<<2c7f7e975b2caa7728c44a46273a23b9>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type IntegrationDeleteInput = {
  id: string;
};
export type IntegrationDrawerDeleteMutation$variables = {
  input: IntegrationDeleteInput;
};
export type IntegrationDrawerDeleteMutation$data = {
  readonly integrationDelete: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type IntegrationDrawerDeleteMutation = {
  response: IntegrationDrawerDeleteMutation$data;
  variables: IntegrationDrawerDeleteMutation$variables;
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
    "concreteType": "IntegrationDeletePayload",
    "kind": "LinkedField",
    "name": "integrationDelete",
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
    "name": "IntegrationDrawerDeleteMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "IntegrationDrawerDeleteMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "32fcd8dae9cb1e806ed10eeee931e02f",
    "id": null,
    "metadata": {},
    "name": "IntegrationDrawerDeleteMutation",
    "operationKind": "mutation",
    "text": "mutation IntegrationDrawerDeleteMutation(\n  $input: IntegrationDeleteInput!\n) {\n  integrationDelete(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "df815dd7823d6b5d4446dd615eeccd8a";

export default node;
