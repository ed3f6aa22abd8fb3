/**
 * @generated SignedSource<<fb8dc78355fa147ba8e2d5df4d1703d8>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type PluginLogStatus = "CAUTION" | "ERROR" | "INFORMATIONAL" | "SUCCESS" | "WARNING";
export type PluginLogsClearInput = {
  id: string;
  status?: PluginLogStatus | null | undefined;
};
export type ClearLogsMutation$variables = {
  input: PluginLogsClearInput;
};
export type ClearLogsMutation$data = {
  readonly pluginLogsClear: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type ClearLogsMutation = {
  response: ClearLogsMutation$data;
  variables: ClearLogsMutation$variables;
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
    "concreteType": "PluginLogsClearPayload",
    "kind": "LinkedField",
    "name": "pluginLogsClear",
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
    "name": "ClearLogsMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "ClearLogsMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "122f8079fa4dffcac7c36f00d9a004bb",
    "id": null,
    "metadata": {},
    "name": "ClearLogsMutation",
    "operationKind": "mutation",
    "text": "mutation ClearLogsMutation(\n  $input: PluginLogsClearInput!\n) {\n  pluginLogsClear(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "8761ea940334b58bead2261aac647705";

export default node;
