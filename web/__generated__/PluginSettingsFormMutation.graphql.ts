/**
 * @generated SignedSource<<5c1196cc4b0c52b5acf6a0383d2ee10b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type PluginFrequency = "DAILY" | "HOURLY" | "MONTHLY" | "WEEKLY";
export type PluginUpdateInput = {
  description?: string | null | undefined;
  frequency?: PluginFrequency | null | undefined;
  id: string;
  interval?: number | null | undefined;
  isEnabled?: boolean | null | undefined;
  isPro?: boolean | null | undefined;
  settings?: ReadonlyArray<PluginSettingInput> | null | undefined;
};
export type PluginSettingInput = {
  key: string;
  value: string;
};
export type PluginSettingsFormMutation$variables = {
  input: PluginUpdateInput;
};
export type PluginSettingsFormMutation$data = {
  readonly pluginUpdate: {
    readonly plugin: {
      readonly " $fragmentSpreads": FragmentRefs<"PluginSettingsForm_plugin">;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type PluginSettingsFormMutation = {
  response: PluginSettingsFormMutation$data;
  variables: PluginSettingsFormMutation$variables;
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
    "kind": "Variable",
    "name": "input",
    "variableName": "input"
  }
],
v2 = {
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
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "PluginSettingsFormMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "PluginPayload",
        "kind": "LinkedField",
        "name": "pluginUpdate",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Plugin",
            "kind": "LinkedField",
            "name": "plugin",
            "plural": false,
            "selections": [
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "PluginSettingsForm_plugin"
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "PluginSettingsFormMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "PluginPayload",
        "kind": "LinkedField",
        "name": "pluginUpdate",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Plugin",
            "kind": "LinkedField",
            "name": "plugin",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "id",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "description",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isEnabled",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isPro",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isEssential",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "PluginSchedule",
                "kind": "LinkedField",
                "name": "schedule",
                "plural": false,
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "frequency",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "interval",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "followsCheck",
                    "storageKey": null
                  }
                ],
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "PluginSetting",
                "kind": "LinkedField",
                "name": "settings",
                "plural": true,
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "key",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "type",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "label",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "hint",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "value",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "defaultValue",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "min",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "max",
                    "storageKey": null
                  }
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "3785b8fd2013d6a25a357684d4012c4e",
    "id": null,
    "metadata": {},
    "name": "PluginSettingsFormMutation",
    "operationKind": "mutation",
    "text": "mutation PluginSettingsFormMutation(\n  $input: PluginUpdateInput!\n) {\n  pluginUpdate(input: $input) {\n    plugin {\n      ...PluginSettingsForm_plugin\n      id\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n\nfragment PluginSettingsForm_plugin on Plugin {\n  id\n  description\n  isEnabled\n  isPro\n  isEssential\n  schedule {\n    frequency\n    interval\n    followsCheck\n  }\n  settings {\n    key\n    type\n    label\n    hint\n    value\n    defaultValue\n    min\n    max\n  }\n}\n"
  }
};
})();

(node as any).hash = "498ed9058ec5bc71a62b7a8e92c50be2";

export default node;
